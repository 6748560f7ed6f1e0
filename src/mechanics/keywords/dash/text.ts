import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { atNext, wayToCast } from "../../casting/costs/ir.ts";
import { HASTE, hasIfPaid } from "../shared/alternative-costs-text.ts";

export const dash: Text = defineKeyword(
  "dash",
  { rules: ["702.109a"], isVerbForCasting: true, participle: "dashed" },
  t`dash ${keywordCost}`,
  (cost) => [
    wayToCast({
      word: "dash",
      cost,
      onResolution: atNext("end", { kind: "move", objects: SELF, to: "hand" }, "dash", "702.109a"),
    }),
    hasIfPaid("dash", HASTE),
  ],
);
