import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const soulshift: Text = defineKeyword(
  "soulshift",
  { rules: ["702.46a"], isTriggered: true },
  t`soulshift ${digits}`,
  (n) =>
    `When ~ dies, you may return target Spirit card with mana value ${n} or less from your graveyard to your hand.`,
);
