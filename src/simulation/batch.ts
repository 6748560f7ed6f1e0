/** Some games of a simulation, as plain data that any thread or machine can play. */

import { botNamed } from "../bots/bots.ts";
import { playGame } from "../bots/play.ts";
import type { Stop } from "../game/asked.ts";
import type { Bot } from "../game/bot.ts";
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
  /** How far the default bot looks ahead. */
  readonly think?: number;
  /** The games that are saved besides the failed ones. Losses are those that the first seat did not win. */
  readonly keep?: Keep;
}

export type Keep = "first" | "all" | "losses";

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

export interface KeptGame {
  readonly index: number;
  readonly saved: string;
}

export interface BatchResult {
  readonly kept: readonly KeptGame[];
  /** For each game, whether the first seat won it, or null if it did not end. */
  readonly firstSeatWon: readonly (boolean | null)[];
  readonly tally: Tally;
  readonly failures: readonly Failure[];
  /** How long it took, for sizing the next ones. */
  readonly milliseconds: number;
}

/** A game depends on the seed and its own number alone. The seats, or the teams, take turns to start. */
function dealOf({ seed, match }: Plan, index: number): Required<Deal> {
  const dice = new Dice(seed, index);
  const starter = match.format === "two-headed-giant" ? (index % 2) * 2 : index % match.seats.length;
  return { seed: dice.below(2 ** 21) * 2 ** 32 + dice.below(2 ** 32), starter };
}

let latest: readonly { readonly key: string; readonly match: Match }[] = [];

/** The batches of one plan, or of the two of a comparison, come one after another. Their cards are compiled once. */
function matchOf(packed: PackedMatch): Match {
  const key = JSON.stringify(packed);
  const known = latest.find((each) => each.key === key) ?? { key, match: prepareMatch(unpack(packed)) };
  latest = [known, ...latest.filter((each) => each !== known).slice(0, 1)];
  return known.match;
}

function isKept({ keep }: Plan, index: number, hasWon: boolean): boolean {
  return keep === "all" || (keep === "first" && index === 0) || (keep === "losses" && !hasWon);
}

/** `own` are the bots of the plan that are not built in, by name. */
export function playBatch({ plan, first, count, toSave }: Batch, own: readonly Bot[] = []): BatchResult {
  const match = matchOf(plan.match);
  const bots = plan.bots.map((name) => own.find((bot) => bot.name === name) ?? botNamed(name, plan.think));
  const began = performance.now();
  const tally = emptyTally(match.seats.length);
  const failures: Failure[] = [];
  const kept: KeptGame[] = [];
  const firstSeatWon: (boolean | null)[] = [];
  for (let index = first; index < first + count; index++) {
    const game = playGame(match, dealOf(plan, index), bots);
    const { stop, winners } = game;
    countGame(tally, match, game);
    firstSeatWon.push(stop ? null : winners.includes(0));
    if (isKept(plan, index, winners.includes(0))) kept.push({ index, saved: saveRecord(match, game) });
    if (stop) failures.push({ index, stop, saved: failures.length < toSave ? saveRecord(match, game) : undefined });
  }
  return { tally, failures, kept, firstSeatWon, milliseconds: performance.now() - began };
}
