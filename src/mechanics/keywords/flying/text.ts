import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const flying: Text = simpleKeyword("flying", ["702.9a", "702.9b"]);
