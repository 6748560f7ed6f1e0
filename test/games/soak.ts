/** Games between bots on real decks and on decks drawn from all supported cards, with the invariants checked. */
import { botNamed } from "../../src/bots/bots.ts";
import { type Checks, type PlayedGame, playGame } from "../../src/bots/play.ts";
import { Dice } from "../../src/game/dice.ts";
import { type Match, prepareMatch } from "../../src/game/match.ts";
import type { MatchSetup, Seat } from "../../src/game/setup.ts";
import { brokenInvariant } from "../exercise/invariants.ts";
import { drawnSeat, sharedSeats } from "./decks.ts";

/** How many games share a set of decks. */
export const GAMES_PER_TABLE = 5;
/** Checking at every priority would take longer than the games. */
const CHECK_EVERY = 16;

let shared: { duel: Seat[]; commander: Seat[] } | undefined;

/** Of every 100 tables, 1 is Commander, 1 Two-Headed Giant, 1 a free-for-all, 37 shared duels and 60 drawn duels. */
function setupOf(table: number): MatchSetup {
  shared ??= { duel: [...sharedSeats("starter"), ...sharedSeats("constructed")], commander: sharedSeats("commander") };
  const dice = new Dice(table, 99);
  const drawn = (count: number): Seat[] => Array.from({ length: count }, (_, at) => drawnSeat(`P${at + 1}`, dice));
  const place = table % 100;
  if (place === 0) return { format: "commander", seats: dice.some(shared.commander, 4) };
  if (place === 1) return { format: "two-headed-giant", seats: drawn(4) };
  if (place === 2) return { format: "free-for-all", seats: drawn(3) };
  return { format: "duel", seats: place % 8 < 3 ? dice.some(shared.duel, 2) : drawn(2) };
}

let last: { table: number; match: Match } | undefined;

export function matchFor(table: number): Match {
  if (last?.table !== table) last = { table, match: prepareMatch(setupOf(table)) };
  return last.match;
}

export function soakGame(number: number, bot = "random"): { match: Match; game: PlayedGame; refusals: string[] } {
  const match = matchFor(Math.floor(number / GAMES_PER_TABLE));
  const refusals: string[] = [];
  let priorities = number;
  const watcher: Checks = {
    priority(game) {
      const broken = ++priorities % CHECK_EVERY === 0 && brokenInvariant(game);
      if (broken) throw new Error(`Broken invariant: ${broken}`);
    },
    refused: (_game, _player, _action, refusal) => refusals.push(refusal.reason),
  };
  return { match, game: playGame(match, { seed: number }, [botNamed(bot)], watcher), refusals };
}
