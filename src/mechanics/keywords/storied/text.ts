import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const storied: Text = simpleKeyword(
  "storied",
  ["702.195a", "702.195b"],
  [{ kind: "static", text: "", effects: [{ kind: "earns", standing: "an enduring story" }] }],
);
