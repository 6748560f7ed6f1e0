import { MANA_TYPES } from "../../../ir/terms.ts";
import { outcome } from "../../../oracle/declarations.ts";
import type { Text } from "../../../oracle/index.ts";
import {
  cardName,
  effect,
  its,
  measure,
  oneOf,
  perEach,
  rule,
  staticSentence,
  t,
  whose,
  words,
} from "../../../oracle/index.ts";
import { group, LIFE, measured, simpleAmount } from "../../../oracle/nouns/amounts.ts";
import { manaTypes } from "../../mana/text/adding.ts";

export const notes: Text = [
  rule(effect, t`note ${whose} life total`, (who) => ({ kind: "noteNumber", amount: measured(LIFE, who) })),
  rule(simpleAmount, t`the last noted life total for ~`, () => ({ kind: "noted", take: "last" })),
  rule(staticSentence, t`note the ${measure} of each card as it's put into exile`, (what) => [
    { kind: "notesExiled", measure: what },
  ]),
  rule(simpleAmount, t`the greatest number noted for it|~ this turn`, () => ({
    kind: "noted",
    take: "greatest this turn",
  })),
  // A token that has a name calls itself by that.
  rule(
    effect,
    t`note one of ${its} creature types that hasn't been noted for ${oneOf(words({ "~": "~" }), cardName)}`,
    (of, name) => (name ? { kind: "noteType", of } : undefined),
  ),
  rule(perEach, t`creature type(s) noted for ${group}`, (of) => measured({ kind: "typesNoted" }, of)),
  rule(effect, t`note a creature type that hasn't been noted for ~`, () => ({ kind: "noteType" })),
  outcome("noteType", () => ({ done: "type chosen" })),
  rule(effect, t`note the type of mana spent to pay this activation cost`, () => ({ kind: "noteManaSpent" })),
  rule(manaTypes, t`~'s last noted type`, () => ({
    from: "any of",
    sets: MANA_TYPES.map((type) => ({ from: "conditional", type, condition: { kind: "manaNoted", type } })),
  })),
];
