import { manaCostText } from "../../../ir/mana-cost.ts";
import { defineKeyword, manaCost, type Text, t } from "../../../oracle/index.ts";

export const outlast: Text = defineKeyword(
  "outlast",
  { rules: ["702.107a"], isVerbForActivating: true },
  t`outlast ${manaCost}`,
  (cost) => `${manaCostText(cost)}, {T}: Put a +1/+1 counter on ~. Activate only as a sorcery.`,
);
