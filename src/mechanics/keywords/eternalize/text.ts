import { defineKeyword, type Text, t } from "../../../oracle/index.ts";
import { grantableCost } from "../../casting/costs/text.ts";
import { byExiling, zombie } from "../shared/graveyard-text.ts";

export const eternalize: Text = defineKeyword(
  "eternalize",
  { rules: ["702.129a"], isVerbForActivating: true },
  t`eternalize ${grantableCost}`,
  (cost) =>
    byExiling(
      cost,
      zombie({ kind: "setColors", colors: ["B"] }, { kind: "setPowerToughness", power: 4, toughness: 4 }),
    ),
);
