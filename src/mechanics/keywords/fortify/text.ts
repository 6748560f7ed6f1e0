import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { ofType } from "../../../oracle/nouns/vocabulary.ts";
import { attaching } from "../equip/ir.ts";

export const fortify: Text = defineKeyword(
  "fortify",
  { rules: ["702.67a"], involvesAnother: true },
  t`fortify ${keywordCost}`,
  (cost) => [attaching(cost, ofType("Land"))],
);
