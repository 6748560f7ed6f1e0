import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const banding: Text = [simpleKeyword("banding", ["702.22a", "702.22c", "702.22h", "702.22j", "702.22k"])];
