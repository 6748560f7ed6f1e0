import { colorsOfCost, manaValueOfCost } from "../../../ir/mana-cost.ts";
import { defineKeyword, digits, manaCost, type Text, t } from "../../../oracle/index.ts";
import { wayToCast } from "../../casting/costs/ir.ts";

export const prototypeCards: Text = [
  // 718.3b: these are copiable values, and not an alternative cost.
  defineKeyword(
    "prototype",
    { rules: ["702.160a", "718.3", "718.3b", "718.4"], isVerbForCasting: true, participle: "prototyped" },
    t`prototype ${manaCost} — ${digits}/${digits}`,
    (cost, power, toughness) => [
      wayToCast({
        word: "prototype",
        as: { manaCost: cost, manaValue: manaValueOfCost(cost), colors: colorsOfCost(cost), power, toughness },
      }),
    ],
  ),
];
