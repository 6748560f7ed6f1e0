import { contains, defineKeyword, opt, singular, standsFor, type Text, t } from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import {
  ANNOUNCED,
  chosen,
  generic,
  OWN_CREATURE,
  OWN_PERMANENT,
  sacrificing,
  wayToCast,
} from "../../casting/costs/ir.ts";
import { grantableCost } from "../../casting/costs/text.ts";

export const emerge: Text = defineKeyword(
  "emerge",
  {
    rules: ["702.119a", "702.119c"],
    variants: [
      {
        when: standsFor(
          ({ announces }) => announces !== undefined && !contains(announces, ({ type }) => type === "Creature"),
        ),
        rules: ["702.119b", "702.119c"],
      },
    ],
  },
  t`emerge ${opt(t`from ${singular}`)} ${grantableCost}`,
  (quality, cost) => [
    wayToCast({
      word: "emerge",
      announces: quality ? chosen(1, OWN_PERMANENT, quality) : chosen(1, OWN_CREATURE),
      cost: [...cost, ...sacrificing(ANNOUNCED)],
      discount: { change: "less", mana: generic(1), times: measured({ kind: "manaValue" }, ANNOUNCED) },
    }),
  ],
);
