import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const wither: Text = simpleKeyword("wither", "702.80a");
