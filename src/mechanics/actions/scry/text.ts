import type { Effect } from "../../../ir/effect.ts";
import { count, phrase, type Text, t } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const scry: Text = [
  playerAction(
    "scry",
    phrase(t`${count}`, (size): Effect => ({ kind: "scry", count: size })),
  ),
];
