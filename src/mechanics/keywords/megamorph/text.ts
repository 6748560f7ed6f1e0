import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { FACE_DOWN } from "../../face-down/ir.ts";
import { morphing } from "../../face-down/text.ts";

export const megamorph: Text = defineKeyword(
  "megamorph",
  { rules: ["702.37b", "702.37c", "702.37e", "116.2b"], turnsFaceUp: true },
  t`megamorph ${keywordCost}`,
  morphing("megamorph", FACE_DOWN, "morph"),
);
