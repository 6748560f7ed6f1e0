import type { Effect } from "../../../ir/effect.ts";
import {
  count,
  number,
  outcome,
  perEach,
  phrase,
  rule,
  staticSentence,
  type Text,
  t,
  thatMuch,
} from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const surveil: Text = [
  playerAction(
    "surveil",
    phrase(t`${count}`, (size): Effect => ({ kind: "surveil", count: size })),
  ),
  outcome("surveil", () => ({ amount: "cards kept" })),
  rule(perEach, t`card you put on top of your library`, () => thatMuch({ unit: "cards kept" })),
  rule(staticSentence, t`you may look at a additional ${number} cards each time you surveil`, (count) => [
    { kind: "surveilMore", count },
  ]),
];
