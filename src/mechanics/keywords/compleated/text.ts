import { IS_SELF } from "../../../ir/filter.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import "./ir.ts";

export const compleated: Text = simpleKeyword("compleated", "702.150a", [
  {
    kind: "static",
    text: "",
    effects: [{ kind: "replace", event: { kind: "enters", object: IS_SELF }, with: { kind: "compleated" } }],
  },
]);
