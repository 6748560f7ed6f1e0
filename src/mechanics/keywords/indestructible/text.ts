import { IS_SELF } from "../../../ir/filter.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const indestructible: Text = simpleKeyword(
  "indestructible",
  ["702.12b", "702.12a"],
  [
    {
      kind: "static",
      text: "",
      effects: [{ kind: "cant", event: { kind: "moves", object: IS_SELF, verb: "destroy" } }],
    },
  ],
);
