import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const nightbound: Text = simpleKeyword("nightbound", ["702.145e", "702.145f", "702.145g", "731.2"]);
