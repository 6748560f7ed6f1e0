/** Several choices that are told with their order: cards that are picked one by one, and triggers with their targets. */

import { nameOf } from "../../engine/characteristics/words/names.ts";
import { objectsIn } from "../../engine/state/read.ts";
import { many, oneOf, phrase } from "../../oracle/combinators.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, specific, t } from "../../oracle/rule.ts";
import { cardIn } from "../chat/retell/nouns-in.ts";
import { active, bareNoun } from "../grammar/categories.ts";
import { actorOf, type Clause, entitiesOf, type Noun, type Referent, SUBJECT, things } from "../meaning.ts";
import { denotes } from "../play/denote.ts";
import type { Draft } from "../stage/draft.ts";
import { supplied } from "../stage/stock.ts";
import { byItself } from "../stage/tell.ts";
import type { EventVerb } from "../verb.ts";
import { onlyTold, TARGET } from "./core.ts";
import { CHOOSE } from "./stack.ts";

type Bound = Clause<Referent>;

const singly = ({ object }: Bound): Referent[] => entitiesOf(object).map((entity) => things(entity));

/** The object's members are in the order in which they are chosen. */
const CHOOSE_IN_ORDER: EventVerb = {
  ...CHOOSE,
  says: "{player} chooses {object}, in that order",
  answers: onlyTold(),
  // None of those that come before it is left to choose.
  fits({ scene, object = 0, position }, clause) {
    const decision = scene?.notice.kind === "chose" ? scene.notice.decision : undefined;
    const members = singly(clause);
    const sooner = members.slice(
      0,
      members.findIndex((each) => denotes(position, each, object)),
    );
    return (
      decision?.kind === "entities" &&
      !decision.candidates.some((id) => sooner.some((each) => denotes(position, each, id)))
    );
  },
  advice: (clause, position) => ({
    entities: (game, { purpose, player, candidates, max }) => {
      const own = singly(clause).flatMap((each) => candidates.filter((id) => denotes(position, each, id)));
      if (purpose !== "choose" || max !== 1 || own.length === 0) return undefined;
      const picks = nameOf(game, player) === actorOf(clause) ? own : candidates.filter((id) => !own.includes(id));
      return picks.length > 0 ? picks.slice(0, 1) : undefined;
    },
  }),
  *ways(stage, draft, clause): Generator<Draft> {
    yield* byItself(stage, draft, clause);
    // Where players take turns to choose, the others need something to take meanwhile.
    const count = entitiesOf(clause.object).reduce((sum, each) => sum + (each.count ?? 1), -1);
    const others = draft.players.filter((name) => name !== actorOf(clause));
    const artifact = { kind: "type", type: "Artifact" } as const;
    const stocked = others.reduce((sofar, name) => supplied(stage, sofar, artifact, count, "battlefield", name), draft);
    yield* byItself(stage, stocked, clause);
  },
};

/** The object's members are the sources, from the bottom of the stack up. */
const STACK_IN_ORDER: EventVerb = {
  name: "stack in order",
  roles: { object: { wants: "permanent" } },
  says: "the triggers of {object} go on the stack in that order",
  rule: "603.3b",
  answers: onlyTold(),
  seenIn: ({ notice, game }) =>
    notice.kind === "passes" ? objectsIn(game, "stack").map((object) => ({ object })) : [],
  fits({ position }, clause) {
    const stack = objectsIn(position.game, "stack");
    const heights = singly(clause).map((each) => stack.findIndex((id) => denotes(position, each, id)));
    return heights.every((height, at) => height > (heights[at - 1] ?? -1));
  },
  advice: (clause, position) => ({
    option: (_game, { purpose, options }) =>
      singly(clause)
        .map((each) => options.findIndex(({ source }) => source !== undefined && denotes(position, each, source)))
        .find((index) => purpose === "trigger" && index >= 0),
  }),
  ways: (stage, draft, clause) => byItself(stage, draft, clause),
};

/** The doer is the source of the ability. */
const AIM_TRIGGER: EventVerb = {
  ...TARGET,
  advice: ({ doer, object }, position) => ({
    entities: (_game, { purpose, aim, candidates }) => {
      const isMeant = purpose === "target" && aim && doer && denotes(position, doer, aim.source);
      const target = isMeant ? candidates.find((id) => object && denotes(position, object, id)) : undefined;
      return target === undefined ? undefined : [target];
    },
  }),
};

const THEN = "[and] [then|finally|next|lastly]";
const members = many(oneOf(t([THEN, ""], bareNoun)), 1);
const stacked = oneOf<{ source: Noun; target?: Noun }>(
  phrase(t([THEN, "['s|'s trigger]"], bareNoun), (source) => ({ source })),
  phrase(t([THEN, "['s|'s trigger] (targets|targeting)", ""], bareNoun, bareNoun), (source, target) => ({
    source,
    target,
  })),
);
const cardsListed = (of: readonly Noun[]): Noun | undefined =>
  of.length > 1 && of.every((each) => cardIn(each)) ? { kind: "list", join: "and", of } : undefined;

export const inOrderWords: Text = [
  specific(
    rule(active, t`choose|pick|take ${members} (in that order|in this order)`, (of) => {
      const object = cardsListed(of);
      return object && { verb: CHOOSE_IN_ORDER, doer: SUBJECT, object };
    }),
  ),
  specific(
    rule(
      active,
      t`${oneOf(t`put|place ${bareNoun} on|onto the stack`, t`stack|order ${bareNoun}`)} in (the following|this|the) order ${many(stacked, 1)}`,
      (triggers, told) => {
        const object = triggers.kind === "ability" ? cardsListed(told.map(({ source }) => source)) : undefined;
        const details = told.flatMap(({ source, target }) =>
          target ? { verb: AIM_TRIGGER, doer: source, object: target } : [],
        );
        return object && { verb: STACK_IN_ORDER, object, details };
      },
    ),
  ),
];
