import { doneBy } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast, whenEntersHavingPaid } from "../../casting/costs/ir.ts";

const SACRIFICE_SELF: Effect = doneBy({ kind: "controllerOf", of: SELF }, { kind: "sacrifice", objects: SELF });

export const evoke: Text = defineKeyword(
  "evoke",
  { rules: ["702.74a"], isVerbForCasting: true, participle: "evoked" },
  t`evoke ${keywordCost}`,
  (cost) => [wayToCast({ word: "evoke", cost }), whenEntersHavingPaid("evoke", SACRIFICE_SELF)],
);
