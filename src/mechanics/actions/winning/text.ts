import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import {
  asFilter,
  clause,
  effect,
  eventKind,
  FORBIDDEN_ONLY,
  playerHappening,
  playerPredicate,
  playerState,
  REPLACED_OR_FORBIDDEN,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import { playerForbidden } from "../../replacement/text.ts";
import "./ir.ts";

const wins = (player: Filter): Pattern => ({ kind: "winsGame", player });
const loses = (player: Filter): Pattern => ({ kind: "losesGame", player });

export const winning: Text = [
  rule(effect, t`win(s) the game`, () => ({ kind: "winGame" })),
  rule(effect, t`lose(s) the game`, () => ({ kind: "loseGame" })),
  rule(clause, t`the game is a draw`, () => ({ kind: "drawGame" })),
  rule(playerHappening, t`lose(s) the game`, () => loses),
  eventKind("winsGame", FORBIDDEN_ONLY),
  eventKind("losesGame", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),
  rule(playerForbidden, t`win the game`, () => wins),
  rule(playerForbidden, t`lose the game`, () => loses),
  rule(playerPredicate, t`don't|doesn't lose the game for having 0 or less life`, () => (who) => [
    { kind: "cant", event: { kind: "losesGame", player: asFilter(who), forLackOfLife: true } },
  ]),
  // 122.1f
  rule(playerState, t`is|are poisoned`, () => (player) => ({
    kind: "compare",
    left: measured({ kind: "counters", counter: "poison" }, player),
    comparison: ">=",
    right: 1,
  })),
];
