/** Some games of a simulation, as plain data that any thread or machine can play. */
import { botNamed } from "../bots/bots.ts";
import { playGame } from "../bots/play.ts";
import type { Stop } from "../game/asked.ts";
import { Dice } from "../game/dice.ts";
import { type Match, prepareMatch } from "../game/match.ts";
import { type PackedMatch, unpack } from "../game/packed.ts";
import { saveRecord } from "../game/saved.ts";
import type { Deal } from "../game/setup.ts";
import { countGame, emptyTally, type Tally } from "./tally.ts";

export interface Plan {
  readonly match: PackedMatch;
  /** By seat. The last one plays any further seats. */
  readonly bots: readonly string[];
  readonly seed: number;
}

export interface Batch {
  readonly plan: Plan;
  /** The number of its first game, from 0. */
  readonly first: number;
  readonly count: number;
  /** How many of its failed games are to be saved. Saving plays a game again, with explanations. */
  readonly toSave: number;
}

export interface Failure {
  readonly index: number;
  readonly stop: Stop;
  /** The text of the saved game. */
  readonly saved?: string;
}

export interface BatchResult {
  readonly tally: Tally;
  readonly failures: readonly Failure[];
  /** How long it took, for sizing the next ones. */
  readonly milliseconds: number;
}

/** A game depends on the seed and its own number alone. The seats, or the teams, take turns to start. */
export function dealOf({ seed, match }: Plan, index: number): Required<Deal> {
  const dice = new Dice(seed, index);
  const starter = match.format === "two-headed-giant" ? (index % 2) * 2 : index % match.seats.length;
  return { seed: dice.below(2 ** 21) * 2 ** 32 + dice.below(2 ** 32), starter };
}

let last: { readonly key: string; readonly match: Match } | undefined;

/** Batches of one plan come one after another, and its cards are compiled once. */
function matchOf(packed: PackedMatch): Match {
  const key = JSON.stringify(packed);
  if (last?.key !== key) last = { key, match: prepareMatch(unpack(packed)) };
  return last.match;
}

export function playBatch({ plan, first, count, toSave }: Batch): BatchResult {
  const match = matchOf(plan.match);
  const bots = plan.bots.map(botNamed);
  const began = performance.now();
  const tally = emptyTally(match.seats.length);
  const failures: Failure[] = [];
  for (let index = first; index < first + count; index++) {
    const game = playGame(match, dealOf(plan, index), bots);
    const { starter, stop } = game;
    countGame(tally, game, match.setup.format === "two-headed-giant" ? [starter, starter + 1] : [starter]);
    if (stop) failures.push({ index, stop, saved: failures.length < toSave ? saveRecord(match, game) : undefined });
  }
  return { tally, failures, milliseconds: performance.now() - began };
}
