import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

export const cleave: Text = defineKeyword(
  "cleave",
  { rules: ["702.148a", "702.148b"], isVerbForCasting: true },
  t`cleave ${keywordCost}`,
  (cost) => [wayToCast({ word: "cleave", cost })],
);
