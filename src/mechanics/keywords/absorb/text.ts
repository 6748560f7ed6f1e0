import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const absorb: Text = defineKeyword(
  "absorb",
  "702.64a",
  t`absorb ${digits}`,
  (n) => `If a source would deal damage to ~, prevent ${n} of that damage.`,
);
