import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const shadow: Text = simpleKeyword("shadow", ["702.28a", "702.28b"]);
