import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { onStack, untapped } from "../shared/helping-to-pay-text.ts";

export const improvise: Text = simpleKeyword(
  "improvise",
  ["702.126a", "702.126b"],
  onStack({ kind: "helpsPay", helpers: untapped("Artifact"), by: "tapping" }),
);
