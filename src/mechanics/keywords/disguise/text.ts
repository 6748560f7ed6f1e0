import { defineKeyword, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { morphing, WARDED } from "../../face-down/text.ts";

export const disguise: Text = defineKeyword(
  "disguise",
  { rules: ["702.168a", "702.168b", "702.168d", "116.2b"], turnsFaceUp: true, isVerbForCasting: true },
  t`disguise ${keywordCost}`,
  morphing("disguise", WARDED),
);
