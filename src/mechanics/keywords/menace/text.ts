import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const menace: Text = simpleKeyword("menace", ["702.111a", "702.111b"]);
