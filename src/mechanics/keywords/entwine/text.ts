import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { mayPayMore } from "../../casting/costs/ir.ts";

export const entwine: Text = defineKeyword(
  "entwine",
  { rules: ["702.42a", "702.42b"], isOptionalCost: true },
  t`entwine ${keywordCost}`,
  (cost) => [mayPayMore("entwine", cost)],
);
