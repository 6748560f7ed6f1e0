import { manaCostText } from "../../../ir/mana-cost.ts";
import { defineKeyword, manaCost, type Text, t } from "../../../oracle/index.ts";

export const levelUp: Text = defineKeyword(
  "level up",
  "702.87a",
  t`level up ${manaCost}`,
  (cost) => `${manaCostText(cost)}: Put a level counter on ~. Activate only as a sorcery.`,
);
