import type { Effect } from "../../../ir/effect.ts";
import { effect, numeral, participle, phrase, rule, type Text, t } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const discover: Text = [
  playerAction(
    "discover",
    phrase(t`${numeral}`, (manaValue): Effect => ({ kind: "discover", manaValue })),
  ),
  rule(participle, t`discovered`, () => "discovered"),
  rule(effect, t`discover again for the same value`, () => ({
    kind: "discover",
    manaValue: { kind: "recalled", name: "amount" },
  })),
];
