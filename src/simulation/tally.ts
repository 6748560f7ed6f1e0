/** What many games came to. It holds only whole-number sums, so the order in which they are added changes nothing. */

import type { PlayedGame } from "../bots/play.ts";
import type { Match } from "../game/match.ts";
import { add, addSeatTally, countSeat, emptySeatTally, type SeatTally } from "./seat-tally.ts";

export interface Tally {
  games: number;
  draws: number;
  errors: number;
  /** Of the games that ended. */
  turns: number;
  spells: number;
  /** By seat. */
  readonly wins: number[];
  /** By seat: the games that ended in which it went first, and those of them that it won. */
  readonly started: number[];
  readonly winsOnPlay: number[];
  /** By number of turns, how many games lasted that long. */
  readonly lengths: Record<number, number>;
  readonly seats: SeatTally[];
}

export function emptyTally(seats: number): Tally {
  const zeros = (): number[] => Array.from({ length: seats }, () => 0);
  const bySeat = { wins: zeros(), started: zeros(), winsOnPlay: zeros() };
  return {
    games: 0,
    draws: 0,
    errors: 0,
    turns: 0,
    spells: 0,
    ...bySeat,
    lengths: {},
    seats: Array.from({ length: seats }, emptySeatTally),
  };
}

export function countGame(tally: Tally, match: Match, game: PlayedGame): void {
  tally.games += 1;
  if (game.stop) {
    tally.errors += 1;
    return;
  }
  if (game.winners.length === 0) tally.draws += 1;
  tally.turns += game.turns;
  tally.spells += game.spells;
  add(tally.lengths, game.turns);
  for (const [seat, counts] of tally.seats.entries()) countSeat(counts, match, game, seat);
  const onPlay = match.setup.format === "two-headed-giant" ? [game.starter, game.starter + 1] : [game.starter];
  for (const seat of onPlay) add(tally.started, seat);
  for (const seat of game.winners) {
    add(tally.wins, seat);
    if (onPlay.includes(seat)) add(tally.winsOnPlay, seat);
  }
}

export function addTally(tally: Tally, more: Tally): void {
  for (const sum of ["games", "draws", "errors", "turns", "spells"] as const) tally[sum] += more[sum];
  for (const counts of ["wins", "started", "winsOnPlay", "lengths"] as const) {
    for (const [at, amount] of Object.entries(more[counts])) add(tally[counts], Number(at), amount);
  }
  for (const [seat, counts] of tally.seats.entries()) addSeatTally(counts, more.seats[seat] ?? emptySeatTally());
}
