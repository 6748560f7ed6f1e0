import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const fear: Text = simpleKeyword("fear", ["702.36a", "702.36b"]);
