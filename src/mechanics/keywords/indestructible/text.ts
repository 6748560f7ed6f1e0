import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { INDESTRUCTIBLE } from "./ir.ts";

export const indestructible: Text = simpleKeyword("indestructible", ["702.12b", "702.12a"], INDESTRUCTIBLE);
