import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import "./ir.ts";

export const spellEndings: Text = [
  simpleKeyword("rebound", "702.88a"),
  simpleKeyword("cipher", "702.99a"),
  simpleKeyword("epic", "702.50a"),
  simpleKeyword("paradigm", "702.192a"),
];
