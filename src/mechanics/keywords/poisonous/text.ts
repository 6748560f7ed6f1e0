import { defineKeyword, digits, type Text, t } from "../../../oracle/index.ts";

export const poisonous: Text = defineKeyword(
  "poisonous",
  ["702.70a", "122.1f"],
  t`poisonous ${digits}`,
  (n) => `Whenever ~ deals combat damage to a player, that player gets ${n} poison counters.`,
);
