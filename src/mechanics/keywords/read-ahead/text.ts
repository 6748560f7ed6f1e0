import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const readAhead: Text = simpleKeyword("read ahead", ["702.155a", "702.155b", "714.3b"]);
