/** Creatures that are paired by soulbond. */

import type { Game } from "../../engine/game.ts";
import type { ObjectId } from "../../engine/state/ids.ts";
import { objectOf, permanents } from "../../engine/state/read.ts";
import type { Text } from "../../oracle/declarations.ts";
import { rule, t } from "../../oracle/rule.ts";
import { active, bareNoun, complement, noun, relative } from "../grammar/categories.ts";
import { entitiesOf, type Referent, SUBJECT } from "../meaning.ts";
import { placementOf } from "../stage/draft.ts";
import { recalling } from "../stage/past.ts";
import { provide } from "../stage/provide.ts";
import type { EventVerb, StateVerb } from "../verb.ts";
import { onChange } from "./core.ts";
import { fromThePast } from "./from-the-past.ts";

const pairedEarlier = fromThePast(function* (stage, draft, clause) {
  const both = [...entitiesOf(clause.object), ...entitiesOf(clause.other)];
  const holder = both[0] && placementOf(draft, both[0])?.player;
  const doer: Referent | undefined =
    holder === undefined ? undefined : { kind: "players", names: [holder], join: "and" };
  for (const ready of provide(stage, draft, { ...clause, doer }))
    for (const [source, partner] of [both, both.toReversed()].map((pair) =>
      pair.map((each) => placementOf(ready, each)),
    ))
      if (source && partner)
        for (const recalled of recalling(ready, source, { chose: [partner.label] })) yield recalled.draft;
});

const partnerOf = (game: Game, id: ObjectId): ObjectId | undefined => objectOf(game, id).marks.pair?.partner;

export const IS_PAIRED: StateVerb = {
  name: "be paired",
  roles: { object: { wants: "creature" }, other: { wants: "creature", zones: ["battlefield"] } },
  says: "{object} is paired with {other}",
  rule: "702.95b",
  ways: pairedEarlier,
  holdsIn: (game) =>
    permanents(game).flatMap((object) =>
      partnerOf(game, object) === undefined ? [] : { object, other: partnerOf(game, object) },
    ),
};

const PAIR: EventVerb = {
  name: "pair",
  roles: IS_PAIRED.roles,
  says: IS_PAIRED.says,
  rule: IS_PAIRED.rule,
  seenIn: onChange((before, now, id) => {
    const other = partnerOf(now, id);
    return other !== undefined && other !== partnerOf(before, id) && { other };
  }),
};

export const pairedWords: Text = [
  rule(relative, t`[that be|which be] (paired|soulbonded) with|to ${bareNoun}`, (other) => ({
    verb: IS_PAIRED,
    object: SUBJECT,
    other,
  })),
  rule(active, t`pair|soulbond ${bareNoun} with|to|and ${noun}`, (object, other) => ({
    verb: PAIR,
    object,
    other,
  })),
  rule(active, t`(pair|become paired|get paired) with ${bareNoun}`, (other) => ({
    verb: PAIR,
    object: SUBJECT,
    other,
  })),
  rule(complement, t`paired with ${bareNoun}`, (other) => ({ verb: IS_PAIRED, object: SUBJECT, other })),
];
