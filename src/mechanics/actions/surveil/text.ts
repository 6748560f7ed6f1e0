import type { Effect } from "../../../ir/effect.ts";
import { count, phrase, type Text, t } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const surveil: Text = [
  playerAction(
    "surveil",
    phrase(t`${count}`, (size): Effect => ({ kind: "surveil", count: size })),
  ),
];
