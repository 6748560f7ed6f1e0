import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { INDESTRUCTIBLE } from "./ir.ts";

export const indestructible: Text = simpleKeyword(
  "indestructible",
  { rules: ["702.12b", "702.12a"], protects: true },
  INDESTRUCTIBLE,
);
