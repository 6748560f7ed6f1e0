import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { tokenCopies } from "../shared/additional-costs-text.ts";

export const offspring: Text = defineKeyword(
  "offspring",
  { rules: ["702.175a"], isOptionalCost: true },
  t`offspring ${keywordCost}`,
  (cost) => tokenCopies("offspring", cost, "once", [{ kind: "setPowerToughness", power: 1, toughness: 1 }]),
);
