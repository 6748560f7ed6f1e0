import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const doubleStrike: Text = simpleKeyword("double strike", ["702.4a", "702.4b", "510.4"]);
