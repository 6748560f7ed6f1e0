import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const battleCry: Text = simpleKeyword(
  "battle cry",
  "702.91a",
  "Whenever ~ attacks, other attacking creatures get +1/+0 until end of turn.",
);
