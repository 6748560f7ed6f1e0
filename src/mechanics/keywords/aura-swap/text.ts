import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";

export const auraSwap: Text = defineKeyword(
  "aura swap",
  ["702.65a", "702.65b"],
  t`aura swap ${keywordCost}`,
  (cost) => [
    { kind: "activated", text: "", cost, body: { targets: [], effect: { kind: "may", effect: { kind: "swapAura" } } } },
  ],
);
