import {
  condition,
  didSo,
  effect,
  eventKind,
  NOTICE_ONLY,
  outcome,
  players,
  playerVerb,
  rule,
  type Text,
  t,
  thatMuch,
} from "../../../oracle/index.ts";
import "./ir.ts";

export const clash: Text = [
  rule(effect, t`clash(es) with ${players}`, (opponent) => ({ kind: "clash", opponent })),
  outcome("clash", () => ({ done: "clashed" })),
  rule(condition, t`you win`, () => didSo("clashed")),
  playerVerb("clash", { event: (player) => ({ kind: "clashes", player }) }),
  ["*clash and *win", "win a clash"].map((verb) =>
    playerVerb(verb, { event: (player) => ({ kind: "clashes", player, wins: true }) }),
  ),
  eventKind("clashes", NOTICE_ONLY, ({ player }) => ({ player, amount: "win" })),
  rule(condition, t`you won`, () => ({ kind: "compare", left: thatMuch({ unit: "win" }), comparison: "=", right: 1 })),
];
