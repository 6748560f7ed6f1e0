import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { tokenCopies } from "../shared/additional-costs-text.ts";
import "./ir.ts";

export const squad: Text = defineKeyword(
  "squad",
  { rules: ["702.157a"], isOptionalCost: true },
  t`squad ${keywordCost}`,
  (cost) => tokenCopies("squad", cost, "repeatedly", []),
);
