import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

export const moreThanMeetsTheEye: Text = defineKeyword(
  "more than meets the eye",
  "702.162a",
  t`more than meets the eye ${keywordCost}`,
  (cost) => [wayToCast({ word: "more than meets the eye", cost, face: 1 })],
);
