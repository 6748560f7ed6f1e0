import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { onceMore } from "../shared/graveyard-casting-text.ts";

export const flashback: Text = defineKeyword(
  "flashback",
  { rules: ["702.34a"], isVerbForCasting: true, castsFromGraveyard: true },
  t`flashback ${grantableCost}`,
  (cost) => onceMore({ word: "flashback", cost }),
);
