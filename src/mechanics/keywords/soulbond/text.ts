import type { TriggeredAbility } from "../../../ir/ability.ts";
import { chooseOne, ofType, recalling, triggered, withEffects, YOU_CONTROL } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { allOf, type Filter, IS_SELF } from "../../../ir/filter.ts";
import { SELF, type Selector } from "../../../ir/selector.ts";
import {
  anObject,
  each,
  factsOf,
  inZone,
  not,
  objects,
  postModifier,
  quality,
  rule,
  sentence,
  simpleKeyword,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { staticAbility } from "../../flow/text/abilities.ts";
import { predicates, verbPhrase } from "../../flow/text/continuous.ts";

const pairedWith = (partner: Filter): Filter => ({ kind: "pairedWith", partner });
const YOURS = allOf(inZone("battlefield"), ofType("Creature"), YOU_CONTROL);
const UNPAIRED = allOf(YOURS, not(pairedWith(allOf())));
const OTHER_UNPAIRED = allOf(UNPAIRED, not(IS_SELF));
const NEWCOMER: Selector = recalling("object");

const bonding = (entering: Filter, otherIsFree: Condition, partner: Selector): TriggeredAbility =>
  triggered(
    { kind: "enters", object: entering },
    { kind: "may", effect: { kind: "pair", with: partner } },
    { interveningIf: { kind: "and", of: [{ kind: "still", subject: SELF, filter: UNPAIRED }, otherIsFree] } },
  );

export const soulbond: Text = [
  simpleKeyword(
    "soulbond",
    ["702.95a", "702.95c", "702.95d", "702.95e"],
    [
      bonding(IS_SELF, { kind: "exists", of: each(OTHER_UNPAIRED) }, chooseOne(OTHER_UNPAIRED)),
      bonding(allOf(YOURS, not(IS_SELF)), { kind: "still", subject: NEWCOMER, filter: UNPAIRED }, NEWCOMER),
    ],
  ),
  rule(
    staticAbility,
    t`as long as ~ is paired with another creature, (both creatures|each of those creatures) ${predicates}`,
    (says) => {
      const effects = says(each(allOf(inZone("battlefield"), { kind: "or", of: [IS_SELF, pairedWith(IS_SELF)] })));
      return (
        effects && withEffects(effects, { condition: { kind: "fits", subject: SELF, filter: pairedWith(allOf()) } })
      );
    },
  ),
  // A bare "a creature" goes on to be spoken of, which the next rule reads.
  rule(quality, t`paired with ${anObject}`, (partner) => (factsOf(partner).modified ? pairedWith(partner) : undefined)),
  rule(sentence, t`if ${objects} is|'s paired with a creature, that creature [also] ${verbPhrase}`, (one, does) =>
    does(each(allOf(inZone("battlefield"), pairedWith({ kind: "is", of: one })))),
  ),
  rule(postModifier, t`${anObject} (is|'s) paired with`, pairedWith),
];
