import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

export const overload: Text = defineKeyword(
  "overload",
  { rules: ["702.96a", "702.96b", "702.96c"], isVerbForCasting: true, participle: "overloaded" },
  t`overload ${keywordCost}`,
  (cost) => [wayToCast({ word: "overload", cost, eachForTarget: true })],
);
