import { CREATURE } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import { not, numeral, phrase, said, type Text, t, target } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const support: Text = [
  // 701.41a. A spell is no creature, so "other" changes nothing for one.
  playerAction(
    "support",
    phrase(
      t`${numeral}`,
      (max): Effect => ({
        kind: "putCounters",
        on: said(target({ filter: allOf(CREATURE, not(IS_SELF)), min: 0, max }), { as: "noun" }),
        counter: "+1/+1",
        amount: 1,
        action: "support",
      }),
    ),
  ),
];
