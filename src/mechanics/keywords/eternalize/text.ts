import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { byExiling, zombie } from "../shared/graveyard-text.ts";

export const eternalize: Text = defineKeyword(
  "eternalize",
  { rules: ["702.129a"], isVerbForActivating: true },
  t`eternalize ${keywordCost}`,
  (cost) =>
    byExiling(
      cost,
      zombie({ kind: "setColors", colors: ["B"] }, { kind: "setPowerToughness", power: 4, toughness: 4 }),
    ),
);
