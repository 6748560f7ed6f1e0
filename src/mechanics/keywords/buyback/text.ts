import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { mayPayMore } from "../../casting/costs/ir.ts";
import "./ir.ts";

export const buyback: Text = defineKeyword(
  "buyback",
  { rules: ["702.27a"], isOptionalCost: true },
  t`buyback ${keywordCost}`,
  (cost) => [mayPayMore("buyback", cost)],
);
