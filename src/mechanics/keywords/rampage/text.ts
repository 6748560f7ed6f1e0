import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const rampage: Text = defineKeyword(
  "rampage",
  { rules: ["702.23a", "702.23b"], isTriggered: true },
  t`rampage ${digits}`,
  (n) =>
    `Whenever ~ becomes blocked, ~ gets +${n}/+${n} until end of turn for each creature blocking ~ beyond the first.`,
);
