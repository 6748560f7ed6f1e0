import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const defender: Text = simpleKeyword("defender", ["702.3a", "702.3b"]);
