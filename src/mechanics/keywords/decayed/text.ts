import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { DECAYED } from "./ir.ts";

export const decayed: Text = simpleKeyword("decayed", "702.147a", DECAYED);
