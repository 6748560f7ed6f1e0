import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { byExiling, zombie } from "../shared/graveyard-text.ts";

export const embalm: Text = defineKeyword(
  "embalm",
  { rules: ["702.128a"], isVerbForActivating: true },
  t`embalm ${keywordCost}`,
  (cost) => byExiling(cost, zombie({ kind: "setColors", colors: ["W"] })),
);
