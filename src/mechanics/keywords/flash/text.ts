import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const flash: Text = simpleKeyword("flash", "702.8a");
