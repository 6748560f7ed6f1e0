import { CREATURE, chooseOne, controlledBy } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { allOf } from "../../../ir/filter.ts";
import { ACTOR, type Selector } from "../../../ir/selector.ts";
import { numeral, participle, phrase, type Text, t } from "../../../oracle/index.ts";
import { rule } from "../../../oracle/rule.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

const ONE_OF_YOURS: Selector = chooseOne(allOf(CREATURE, controlledBy(ACTOR)));

export const blight: Text = [
  // 701.68a
  playerAction(
    "blight",
    phrase(
      t`${numeral}`,
      (amount): Effect => ({ kind: "putCounters", on: ONE_OF_YOURS, counter: "-1/-1", amount, action: "blight" }),
    ),
  ),
  rule(participle, t`blighted`, () => "blighted"),
];
