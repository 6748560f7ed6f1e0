import { IS_YOU, modify, triggered, withEffects } from "../../../ir/build.ts";
import type { Condition } from "../../../ir/condition.ts";
import { allOf, IS_SELF } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import { SELF } from "../../../ir/selector.ts";
import { defineKeyword, digits, keywordCost, type Text, t } from "../../../oracle/index.ts";
import { measures } from "../../../oracle/nouns/modifiers.ts";
import { wayToCast } from "../../casting/costs/ir.ts";
import { paid } from "../../casting/spells/ir.ts";

export const impending: Text = defineKeyword(
  "impending",
  "702.176a",
  t`impending ${digits} ${keywordCost}`,
  (amount, cost) => {
    const timed = measures({ kind: "counters", counter: "time" }, { comparison: ">=", amount: 1 });
    const isImpending: Condition = { kind: "fits", subject: SELF, filter: allOf(paid("impending"), timed) };
    const entering: Pattern = { kind: "enters", object: allOf(IS_SELF, paid("impending")) };
    return [
      wayToCast({ word: "impending", cost }),
      withEffects([
        { kind: "replace", event: entering, with: { kind: "entersWithCounters", counter: "time", amount } },
      ]),
      withEffects(modify(SELF, { kind: "loseTypes", types: ["Creature"] }), { condition: isImpending }),
      triggered(
        { kind: "stepBegins", steps: ["end"], player: IS_YOU },
        { kind: "removeCounters", from: SELF, counter: "time", amount: 1 },
        { interveningIf: isImpending },
      ),
    ];
  },
);
