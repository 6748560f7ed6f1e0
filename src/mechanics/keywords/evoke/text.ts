import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast, whenEntersHavingPaid } from "../../casting/costs/ir.ts";

const SACRIFICE_SELF: Effect = {
  kind: "by",
  players: { kind: "controllerOf", of: SELF },
  effect: { kind: "sacrifice", objects: SELF },
};

export const evoke: Text = defineKeyword(
  "evoke",
  { rules: ["702.74a"], isVerbForCasting: true, participle: "evoked" },
  t`evoke ${keywordCost}`,
  (cost) => [wayToCast({ word: "evoke", cost }), whenEntersHavingPaid("evoke", SACRIFICE_SELF)],
);
