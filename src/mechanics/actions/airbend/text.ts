import type { Effect } from "../../../ir/effect.ts";
import { objects, phrase, type Text, t } from "../../../oracle/index.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const airbending: Text = [
  playerAction(
    "airbend",
    phrase(t`${objects}`, (some): Effect => ({ kind: "airbend", objects: some })),
  ),
];
