import { defineKeyword, keywordAbility, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { kicker } from "../shared/additional-costs-text.ts";

export const multikicker: Text = defineKeyword(
  "multikicker",
  { rules: ["702.33c"], changesPayment: true },
  t`multikicker ${keywordCost}`,
  (cost) => [keywordAbility("kicker", "702.33c", [kicker(cost, "repeatedly")])],
);
