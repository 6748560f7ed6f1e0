import { ofType } from "../../../ir/build.ts";
import type { Effect } from "../../../ir/effect.ts";
import { numeral, outcome, phrase, type Text, t } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const bolster: Text = [
  playerAction(
    "bolster",
    phrase(t`${numeral}`, (amount): Effect => ({ kind: "bolster", amount })),
  ),
  outcome("bolster", () => ({ done: "chosen", introduces: { filter: ofType("Creature") } })),
];
