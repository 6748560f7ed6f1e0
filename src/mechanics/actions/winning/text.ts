import { atLeast } from "../../../ir/build.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Pattern } from "../../../ir/pattern.ts";
import {
  asFilter,
  clause,
  eventKind,
  FORBIDDEN_ONLY,
  playerPredicate,
  playerState,
  playerVerb,
  REPLACED_OR_FORBIDDEN,
  rule,
  type Text,
  t,
} from "../../../oracle/index.ts";
import { measured } from "../../../oracle/nouns/amounts.ts";
import "./ir.ts";

const wins = (player: Filter): Pattern => ({ kind: "winsGame", player });
const loses = (player: Filter): Pattern => ({ kind: "losesGame", player });

export const winning: Text = [
  playerVerb("win the game", { instruction: { kind: "winGame" }, event: wins }),
  playerVerb("lose the game", { instruction: { kind: "loseGame" }, event: loses }),
  rule(clause, t`the game is a draw`, () => ({ kind: "drawGame" })),
  eventKind("winsGame", FORBIDDEN_ONLY),
  eventKind("losesGame", REPLACED_OR_FORBIDDEN, ({ player }) => ({ player })),
  rule(playerPredicate, t`don't|doesn't lose the game for having 0 or less life`, () => (who) => [
    { kind: "cant", event: { kind: "losesGame", player: asFilter(who), forLackOfLife: true } },
  ]),
  // 122.1f
  rule(
    playerState,
    t`is|are poisoned`,
    () => (player) => atLeast(1, measured({ kind: "counters", counter: "poison" }, player)),
  ),
];
