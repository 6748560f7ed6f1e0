import { ofType } from "../../../ir/build.ts";
import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { attaching } from "../equip/ir.ts";

export const fortify: Text = defineKeyword(
  "fortify",
  { rules: ["702.67a"], involvesAnother: true },
  t`fortify ${keywordCost}`,
  (cost) => [attaching(cost, ofType("Land"))],
);
