import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const fabricate: Text = defineKeyword(
  "fabricate",
  { rules: ["702.123a"], isTriggered: true },
  t`fabricate ${digits}`,
  (n) =>
    `When ~ enters, you may put ${n} +1/+1 counters on ~. If you don't, create ${n} 1/1 colorless Servo artifact creature tokens.`,
);
