import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const skulk: Text = simpleKeyword("skulk", ["702.118a", "702.118b"]);
