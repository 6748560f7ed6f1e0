import { simpleKeyword, type Text } from "../../../oracle/index.ts";
import { onStack, untapped } from "../shared/helping-to-pay-text.ts";

export const improvise: Text = simpleKeyword(
  "improvise",
  { rules: ["702.126a", "702.126b"], changesPayment: true },
  onStack({ kind: "helpsPay", helpers: untapped("Artifact"), by: "tapping" }),
);
