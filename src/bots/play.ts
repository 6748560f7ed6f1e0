/** A whole game between bots, with its result. */
import type { PlayerId } from "../engine/state/ids.ts";
import type { Stop } from "../game/asked.ts";
import type { Bot } from "../game/bot.ts";
import type { Match } from "../game/match.ts";
import { type GameRecord, stopOf, winnersOf } from "../game/record.ts";
import type { Deal } from "../game/setup.ts";
import { type Observer, Table } from "../game/table.ts";
import { Scorecard, type SeatScore } from "./scorecard.ts";

/** With `stop`, the game crashed or reached a limit. Otherwise no winner means a draw. */
export interface PlayedGame extends GameRecord {
  readonly winners: readonly PlayerId[];
  /** Who went first. In Two-Headed Giant, that team's first seat. */
  readonly starter: PlayerId;
  readonly turns: number;
  /** How many spells were cast, by all the players. */
  readonly spells: number;
  readonly seats: readonly SeatScore[];
  /** What was thrown, for its stack trace. */
  readonly error?: unknown;
}

/** For tests that look into every position. */
export type Checks = Pick<Observer, "priority" | "refused">;

/** `bots` is by seat, and the last one plays any further seats. It throws only if the deal makes no sense. */
export function playGame(match: Match, deal: Deal, bots: readonly Bot[], checks?: Checks): PlayedGame {
  const scorecard = new Scorecard(match.seats.length);
  const table = new Table(match, deal, bots, { observer: Object.assign(scorecard, checks) });
  const { game, inputs } = table;
  const starter = game.state.turn.active;
  let stop: Stop | undefined;
  let error: unknown;
  try {
    table.play();
  } catch (thrown) {
    error = thrown;
    stop = stopOf(thrown);
  }
  scorecard.turnEnded(game);
  const { spells, seats } = scorecard;
  const winners = stop ? [] : winnersOf(game);
  return { deal, inputs, stop, winners, starter, turns: game.state.turn.number, spells, seats, error };
}
