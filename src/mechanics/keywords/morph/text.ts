import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { FACE_DOWN } from "../../face-down/ir.ts";
import { morphing } from "../../face-down/text.ts";

export const morph: Text = defineKeyword(
  "morph",
  { rules: ["702.37a", "702.37c", "702.37e", "116.2b"], turnsFaceUp: true, isVerbForCasting: true },
  t`morph ${keywordCost}`,
  morphing("morph", FACE_DOWN),
);
