import type { Effect } from "../../../ir/effect.ts";
import { amount, aPlayer, count, oneOf, perEach, phrase, rule, type Text, t, thatMuch } from "../../../oracle/index.ts";
import { wouldEvent } from "../../replacement/text.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const scry: Text = [
  playerAction(
    "scry",
    phrase(
      t`${oneOf(count, t`a number of cards equal to ${amount}`)}`,
      (size): Effect => ({ kind: "scry", count: size }),
    ),
  ),
  rule(wouldEvent, t`${aPlayer} would scry a number of cards`, (player) => ({
    kind: "takesAction",
    action: "scry",
    player,
    asInstructed: true,
  })),
  rule(perEach, t`card(s) looked at while scrying this way`, () => thatMuch({ unit: "cards looked at" })),
];
