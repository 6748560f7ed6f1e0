import type { Ability } from "../../../ir/ability.ts";
import type { Amount } from "../../../ir/amount.ts";
import { IS_SELF } from "../../../ir/filter.ts";
import { amount, defineKeyword, digits, oneOf, playerVerb, type Text, t, triggered } from "../../../oracle/index.ts";
import { takes } from "../../actions/keyword-action/text.ts";

/** 702.189b: its controller firebends as it resolves. */
const firebend = (size: Amount): Ability[] => [
  triggered(
    { kind: "attacks", object: IS_SELF },
    {
      kind: "keywordAction",
      action: "firebend",
      effect: {
        kind: "addMana",
        mana: { form: "symbols", options: [["R"]] },
        amount: size,
        terms: { keptUntil: "end of combat" },
      },
    },
  ),
];

export const firebending: Text = [
  defineKeyword("firebending", "702.189a", t`firebending ${oneOf(digits, t`x, where x is ${amount}`)}`, firebend),
  playerVerb("firebend", { event: takes("firebend"), without: ["would", "can't"] }),
];
