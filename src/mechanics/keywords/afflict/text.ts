import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const afflict: Text = defineKeyword(
  "afflict",
  { rules: ["702.130a"], isTriggered: true },
  t`afflict ${digits}`,
  (n) => `Whenever ~ becomes blocked, defending player loses ${n} life.`,
);
