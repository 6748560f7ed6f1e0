/** The cards on top of a library or a graveyard. */

import { objectsIn } from "../../engine/state/read.ts";
import type { Zone } from "../../ir/terms.ts";
import { phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, clause, complement, noun, question, zone } from "../grammar/categories.ts";
import { actorOf, type Clause, entitiesOf, type Noun, SUBJECT } from "../meaning.ts";
import { type Draft, placementOf } from "../stage/draft.ts";
import { setting } from "../stage/facts.ts";
import { placed } from "../stage/provide.ts";
import type { StateVerb } from "../verb.ts";
import { seatsIn, when } from "./player-states.ts";
import { IS_IN } from "./states.ts";

/** The clause's word is the zone. Several cards are there in the order in which they are told. */
const IS_ON_TOP: StateVerb = {
  name: "be on top",
  roles: IS_IN.roles,
  says: "{object} is on top of {player}'s {word}",
  holdsIn: (game) =>
    seatsIn(game).flatMap((player) =>
      (["library", "graveyard"] as const).flatMap((name) =>
        objectsIn(game, name, player)
          .toReversed()
          .map((object, depth) => ({ object, player, words: [name], amount: depth })),
      ),
    ),
  fits: ({ amount: depth = 0 }, { object }) =>
    depth < entitiesOf(object).reduce((sum, { count = 1 }) => sum + count, 0),
  *ways(stage, draft, said): Generator<Draft> {
    const cards = entitiesOf(said.object);
    const toTop = setting((_stage, ready) => {
      const own = cards.flatMap((entity) => placementOf(ready, entity) ?? []);
      const others = ready.placed.filter((one) => !own.includes(one));
      // A library is listed from the top down, and a graveyard from the bottom up.
      return { ...ready, placed: said.word === "library" ? [...own, ...others] : [...others, ...own.toReversed()] };
    });
    const where = { zone: said.word === "library" ? "library" : "graveyard", player: actorOf(said) ?? "" } as const;
    const fresh = cards.filter((entity) => !placementOf(draft, entity) && entity.relatives.length === 0);
    if (actorOf(said) !== undefined)
      yield* toTop(
        stage,
        fresh.reduce((sofar, entity) => placed(stage, sofar, entity, where), draft),
        said,
      );
  },
};

export const pile = phrase(t`${zone}`, (where) =>
  where.whose && (where.zone === "library" || where.zone === "graveyard") ? where : undefined,
);
export const onTop = (object: Noun, where: { zone: Zone; whose?: Noun }): Clause => ({
  verb: IS_ON_TOP,
  doer: where.whose,
  object,
  word: where.zone,
});

export const topCardVerbs: Text = [
  rule(active, t`have ${noun} (on top|on the top|as the top card|at the top) of ${pile}`, (object, where) => ({
    ...onTop(object, where),
    doer: SUBJECT,
  })),
  rule(complement, t`(on top|on the top|the top card|at the top) of ${pile}`, (where) => onTop(SUBJECT, where)),
  rule(
    clause,
    t`the top [two|three|four|five|six|seven|2|3|4|5|6|7] card of|in ${pile} be ${noun} [in that order|from top to bottom]`,
    (where, object) => onTop(object, where),
  ),
  rule(question, t`what [card] (be|will be) (on top|the top card) of ${pile} ${when}`, (where, times) => ({
    kind: "whether",
    clause: {
      ...onTop({ kind: "thing", determiner: "a", qualities: [], count: 1, relatives: [], wanted: "which" }, where),
      times,
    },
  })),
  rule(
    clause,
    t`the top card of ${pile} be ${bareNoun} (followed by|and then|then|and the second card be|and beneath it be|and below it be|and under it be|and right beneath it be) ${bareNoun}`,
    (where, first, second) => onTop({ kind: "list", join: "and", of: [first, second] }, where),
  ),
];
