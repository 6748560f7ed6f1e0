import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import "./ir.ts";

export const paradigm: Text = simpleKeyword("paradigm", "702.192a");
