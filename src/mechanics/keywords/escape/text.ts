import { allOf, IS_SELF } from "../../../ir/filter.ts";
import { SELF } from "../../../ir/selector.ts";
import type { Replacement } from "../../../ir/static.ts";
import {
  abilities,
  count,
  counterKind,
  defineKeyword,
  phrase,
  rule,
  staticSentence,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { paid, wasPaid } from "../../casting/spells/ir.ts";
import { staticAbility } from "../../flow/text/abilities.ts";

const counters = phrase(
  t`${count} ${counterKind} counter(s) on it`,
  (amount, counter): Replacement => ({
    kind: "entersWithCounters",
    counter,
    amount,
  }),
);

export const escapeText: Text = [
  defineKeyword(
    "escape",
    { rules: ["702.138a"], isVerbForCasting: true, castsFromGraveyard: true },
    t`escape ${grantableCost}`,
    (cost) => [wayToCast({ word: "escape", cost }, "graveyard")],
  ),
  // 702.138c, 702.138d
  rule(staticSentence, t`~ escapes with ${counters}`, (change) => [
    { kind: "replace", event: { kind: "enters", object: allOf(IS_SELF, paid("escape")) }, with: change },
  ]),
  rule(staticAbility, t`~ escapes with ${abilities}`, (granted) => ({
    kind: "static",
    text: "",
    condition: wasPaid("escape"),
    effects: [{ kind: "modify", affected: SELF, changes: [{ kind: "gainAbilities", abilities: granted }] }],
  })),
];
