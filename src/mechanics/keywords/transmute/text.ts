import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { fetch, fromHand, SAME_VALUE } from "../cycling/text.ts";

export const transmute: Text = defineKeyword(
  "transmute",
  { rules: ["702.53a"], isVerbForActivating: true },
  t`transmute ${keywordCost}`,
  (cost) => [{ ...fromHand(cost, fetch(SAME_VALUE, "hand")), timing: "sorcery" }],
);
