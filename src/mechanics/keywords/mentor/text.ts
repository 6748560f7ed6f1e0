import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const mentor: Text = simpleKeyword(
  "mentor",
  { rules: ["702.134a"], isTriggered: true },
  "Whenever ~ attacks, put a +1/+1 counter on target attacking creature with power less than ~'s power.",
);
