import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const firstStrike: Text = simpleKeyword("first strike", ["702.7a", "702.7b", "510.4"]);
