import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const intimidate: Text = simpleKeyword("intimidate", ["702.13a", "702.13b"]);
