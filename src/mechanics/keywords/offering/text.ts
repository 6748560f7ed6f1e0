import type { CostChange } from "../../../ir/casting.ts";
import { defineKeyword, singular, type Text, t } from "../../../oracle/index.ts";
import { negated } from "../../../oracle/nouns/conditions.ts";
import { ANNOUNCED, chosen, mayPayMore, OWN_PERMANENT, sacrificing, wayToCast } from "../../casting/costs/ir.ts";
import { wasPaid } from "../../casting/spells/ir.ts";

export const offering: Text = defineKeyword(
  "offering",
  ["702.48a", "702.48b", "702.48c"],
  t`${singular} offering`,
  (quality) => {
    const announces = chosen(1, OWN_PERMANENT, quality);
    const discount: CostChange = { change: "less", mana: [], manaCostOf: ANNOUNCED };
    return [
      // It is a way to cast as well, since choosing it changes when the spell can be cast.
      wayToCast({ word: "offering", flash: true, announces, additional: sacrificing(ANNOUNCED), discount }),
      {
        ...mayPayMore("offering", sacrificing(ANNOUNCED), { announces, discount }),
        condition: negated(wasPaid("offering")),
      },
    ];
  },
);
