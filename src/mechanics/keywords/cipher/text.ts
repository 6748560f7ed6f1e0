import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const cipher: Text = simpleKeyword("cipher", ["702.99a", "702.99c"]);
