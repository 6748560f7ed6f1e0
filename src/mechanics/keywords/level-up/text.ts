import { manaCostText } from "../../../ir/mana-cost.ts";
import { defineKeyword, manaCost, type Text, t } from "../../../oracle/index.ts";

export const levelUp: Text = defineKeyword(
  "level up",
  { rules: ["702.87a"], isVerbForActivating: true },
  t`level up ${manaCost}`,
  (cost) => `${manaCostText(cost)}: Put a level counter on ~. Activate only as a sorcery.`,
);
