import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

export const disturb: Text = defineKeyword(
  "disturb",
  { rules: ["702.146a", "702.146b"], isVerbForCasting: true, castsFromGraveyard: true },
  t`disturb ${keywordCost}`,
  (cost) => [wayToCast({ word: "disturb", cost, face: 1 }, "graveyard")],
);
