import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const chooseABackground: Text = simpleKeyword("choose a background", "702.124k");
