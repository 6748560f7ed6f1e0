import { withEffects } from "../../../ir/build.ts";
import { simpleKeyword, type Text } from "../../../oracle/index.ts";

export const storied: Text = simpleKeyword(
  "storied",
  ["702.195a", "702.195b"],
  [withEffects([{ kind: "earns", standing: "an enduring story" }])],
);
