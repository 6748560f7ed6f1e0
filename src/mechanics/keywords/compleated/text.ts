import { onEntering, withEffects } from "../../../ir/build.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import "./ir.ts";

export const compleated: Text = simpleKeyword("compleated", "702.150a", [
  withEffects([onEntering({ kind: "compleated" })]),
]);
