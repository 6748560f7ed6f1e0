import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { byExiling, zombie } from "../shared/graveyard-text.ts";

export const embalm: Text = defineKeyword(
  "embalm",
  { rules: ["702.128a"], isVerbForActivating: true },
  t`embalm ${grantableCost}`,
  (cost) => byExiling(cost, zombie({ kind: "setColors", colors: ["W"] })),
);
