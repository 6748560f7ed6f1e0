import type { Effect } from "../../../ir/effect.ts";
import { type Text, words } from "../../../oracle/index.ts";
import { CLUE } from "../create/predefined.ts";
import { playerAction } from "../keyword-action/text.ts";
import "./ir.ts";

export const investigate: Text = [
  playerAction("investigate", words<Effect>({ "[an additional time]": { kind: "investigate", count: 1, clue: CLUE } })),
];
