import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const reach: Text = simpleKeyword("reach", ["702.17a", "702.17b"]);
