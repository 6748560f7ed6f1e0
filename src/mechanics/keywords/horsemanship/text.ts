import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const horsemanship: Text = simpleKeyword("horsemanship", ["702.31a", "702.31b"]);
