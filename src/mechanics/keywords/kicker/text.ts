import { defineKeyword, keywordCost, opt, type Text, t } from "../../../oracle/index.ts";
import { kicker } from "../shared/additional-costs-text.ts";

export const kickerText: Text = defineKeyword(
  "kicker",
  {
    rules: ["702.33a"],
    variants: [
      { written: /^multikicker/i, rules: ["702.33c"] },
      { written: / and\/or /, adds: ["702.33b"] },
    ],
    isOptionalCost: true,
  },
  t`kicker ${keywordCost} ${opt(t`and/or ${keywordCost}`)}`,
  (first, second) => (second ? [kicker(first), kicker(second)] : [kicker(first)]),
);
