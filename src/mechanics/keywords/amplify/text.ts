import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";
import { asItEnters } from "../shared/entering-text.ts";
import "./ir.ts";

export const amplify: Text = defineKeyword("amplify", "702.38a", t`amplify ${digits}`, (each) => [
  asItEnters({ kind: "amplify", each }),
]);
