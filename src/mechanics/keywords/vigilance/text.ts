import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const vigilance: Text = simpleKeyword("vigilance", ["702.20a", "702.20b"]);
