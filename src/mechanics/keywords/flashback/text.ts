import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { onceMore } from "../shared/graveyard-casting-text.ts";

export const flashback: Text = defineKeyword("flashback", "702.34a", t`flashback ${grantableCost}`, (cost) =>
  onceMore({ word: "flashback", cost }),
);
