import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const prowess: Text = simpleKeyword(
  "prowess",
  { rules: ["702.108a"], isTriggered: true },
  "Whenever you cast a noncreature spell, ~ gets +1/+1 until end of turn.",
);
