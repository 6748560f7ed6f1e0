import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const haste: Text = simpleKeyword("haste", ["702.10a", "702.10b", "702.10c"]);
