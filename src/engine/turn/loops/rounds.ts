/** Shows on a fork of the game that, with the answers that an agent gives, a loop has no end. When in doubt it says no. */

import { exact } from "../../characteristics/evaluate/amount.ts";
import { characteristicsOf } from "../../characteristics/view.ts";
import type { Agent } from "../../decisions/ask.ts";
import { forkGame, type Game } from "../../game.ts";
import { attempt } from "../../illegal.ts";
import { isPlayer } from "../../state/ids.ts";
import { objectsIn } from "../../state/read.ts";
import { rangesOf, WatchedAmounts } from "./amounts.ts";
import { type Outline, outlineOf, type TallyFilter } from "./position.ts";
import { allTallies, byKey, isDerived, setTallies, type Tally, tallyKey } from "./tallies.ts";

/** Resolves the top of the stack, and puts on it what that triggers. */
export type Resolver = (game: Game) => void;

/** More than any ability counts its own resolutions to. */
export const REPETITIONS = 12;
/** The most resolutions in one round of a loop. */
export const LONGEST_ROUND = 60;
/** The most events in one look ahead. */
const MOST_EVENTS = 20_000;
/** What changed in half of the repetitions is changed this many times over, which passes any number of a set-up. */
export const FAR = 2_000_000_000;
/** What changes ever faster goes this much further, and so overtakes what does not. */
const FURTHER = 100;

/** Whether there is still something to resolve afterwards. */
export function goesOn(game: Game, resolve: Resolver): boolean {
  if (attempt(game, () => resolve(game))) return false;
  const { over, turn } = game.state;
  return !over && turn.stage === "priority" && objectsIn(game, "stack").length > 0;
}

export interface LookAhead {
  readonly game: Game;
  readonly amounts: WatchedAmounts;
  readonly resolve: Resolver;
}

export interface Visit extends Outline {
  readonly tallies: readonly Tally[];
  /** How many amounts had been read. */
  readonly read: number;
}

/** The first, middle and last of the visits to one outline. */
export type Visits = readonly [Visit, Visit, Visit];

export function hasShrunk(before: Outline, after: Outline): boolean {
  return [...before.sizes].some(([sort, size]) => (after.sizes.get(sort) ?? 0) < size);
}

export function lookAhead(start: Game, agent: Agent, resolve: Resolver): LookAhead {
  const amounts = new WatchedAmounts(start.rules);
  // A spread would give games a second shape, and all the engine's optimised code would be thrown away.
  const game: Game = Object.assign(forkGame(start, agent), {
    rules: amounts.rules,
    view: null,
    eventLimit: MOST_EVENTS,
  });
  game.state.eventCount = 0;
  return { game, amounts, resolve };
}

export function visitTo({ game, amounts }: LookAhead, counts: TallyFilter): Visit {
  return { ...outlineOf(game, counts), tallies: allTallies(game), read: amounts.readings.length };
}

/** Plays on until one outline has come back often enough, with no fewer of anything each time. */
export function repeatedVisits(ahead: LookAhead, counts: TallyFilter): Visits | undefined {
  const { game, resolve } = ahead;
  const seen = new Map<string, Visit[]>();
  // It gives up after two of the longest rounds in which no outline has come back once more than any had.
  for (let [most, left] = [0, 2 * LONGEST_ROUND]; left > 0 && goesOn(game, resolve); left--) {
    const visit = visitTo(ahead, counts);
    const earlier = seen.get(visit.text) ?? [];
    const last = earlier.at(-1);
    const visits = last && hasShrunk(last, visit) ? [visit] : [...earlier, visit];
    seen.set(visit.text, visits);
    const [first, middle] = [visits[0], visits[REPETITIONS / 2]];
    if (first && middle && visits.length > REPETITIONS) return [first, middle, visit];
    if (visits.length > most) [most, left] = [visits.length, 2 * LONGEST_ROUND];
  }
  return undefined;
}

export interface Drifting extends Tally {
  /** By how much it changed in each half of the repetitions. */
  readonly early: number;
  readonly late: number;
}

/** The tallies that were there throughout, and moved the same way in both halves. */
export function driftOf([first, middle, last]: Visits): Drifting[] {
  const [starts, halves] = [byKey(first.tallies), byKey(middle.tallies)];
  return last.tallies.flatMap((tally) => {
    const [start, half] = [starts.get(tallyKey(tally)), halves.get(tallyKey(tally))];
    if (!start || !half) return [];
    const [early, late] = [half.value - start.value, tally.value - half.value];
    return early * late > 0 ? { ...tally, early, late } : [];
  });
}

/** Whether the tally could drift for ever. One that slows down may turn back, and falling counters or damage run out. */
export function canGoOn(tally: Drifting): boolean {
  const { early, late, kind } = tally;
  return Math.abs(late) >= Math.abs(early) && (late > 0 || kind === "life" || isDerived(tally));
}

/** An amount that changed from the first half of the repetitions to the second. */
export interface ChangingAmount {
  readonly key: string;
  readonly value: number;
  readonly change: number;
}

/** Undefined if it can't be told where the amounts are going. */
export function changingAmounts({ amounts }: LookAhead, [first, middle, last]: Visits): ChangingAmount[] | undefined {
  const moving: ChangingAmount[] = [];
  const before = rangesOf(amounts.readings.slice(first.read, middle.read));
  for (const [key, { least, most, isGap }] of rangesOf(amounts.readings.slice(middle.read, last.read))) {
    const earlier = before.get(key);
    if (!earlier) return undefined;
    const [low, high] = [least - earlier.least, most - earlier.most];
    // To skip ahead would be to skip the round in which "exactly" is met.
    if (isGap ? low < 0 : low * high < 0) return undefined;
    if (!isGap && (high || low)) moving.push({ key, value: most, change: high || low });
  }
  return moving;
}

/** Puts these amounts and tallies where they would be after billions of rounds. */
export function skipAhead(
  { game, amounts }: LookAhead,
  moving: readonly ChangingAmount[],
  drift: readonly Drifting[],
): void {
  for (const { key, value, change } of moving) amounts.shifts.set(key, { from: value, by: exact(change * FAR) });
  const far = ({ value, early, late }: Drifting): number => exact(value + late * FAR * (late === early ? 1 : FURTHER));
  game.view = null;
  setTallies(
    game,
    drift.map((tally) => ({ ...tally, value: far(tally) })),
  );
}

/** Every tally counts but those that drift. What drifts on one token will on its later namesakes. */
export function allTalliesBut(game: Game, drift: readonly Drifting[]): TallyFilter {
  const sortOf = ({ id, kind }: Tally): string => `${isPlayer(id) ? id : characteristicsOf(game, id).name} ${kind}`;
  const drifting = new Set(drift.map(sortOf));
  return (tally) => !drifting.has(sortOf(tally));
}

/** As `Rounds.drift`. Undefined unless all that drifted still does, the same way, and can go on. */
export function lastingDrift(drift: readonly Drifting[], later: Visits): Map<string, number> | undefined {
  const laterDrift = driftOf(later);
  const directions = new Map(laterDrift.map((tally) => [tallyKey(tally), Math.sign(tally.late)]));
  const keepsOn = (tally: Drifting): boolean => directions.get(tallyKey(tally)) === Math.sign(tally.late);
  return laterDrift.every(canGoOn) && drift.every(keepsOn) ? directions : undefined;
}

export interface Rounds {
  /** The fork, far into the loop. */
  readonly game: Game;
  /** By `tallyKey`, the tallies that keep changing, each with 1 or -1 for its direction. */
  readonly drift: ReadonlyMap<string, number>;
  /** There is more of something each time: tokens, effects, mana or abilities on the stack. */
  readonly grows: boolean;
}

export function endlessRounds(start: Game, agent: Agent, resolve: Resolver): Rounds | undefined {
  const ahead = lookAhead(start, agent, resolve);
  const { game } = ahead;
  const visits = repeatedVisits(ahead, () => false);
  if (!visits) return undefined;
  const [drift, moving] = [driftOf(visits), changingAmounts(ahead, visits)];
  if (!moving || !drift.every(canGoOn)) return undefined;
  // The rounds must go the same way far along: a player at 4,000 life does lose, and "twenty or more" is met.
  skipAhead(ahead, moving, drift);
  const later = repeatedVisits(ahead, allTalliesBut(game, drift));
  const directions = later && lastingDrift(drift, later);
  if (!later || !directions) return undefined;
  for (let left = LONGEST_ROUND; outlineOf(game, () => false).text !== visits[0].text; left--)
    if (left === 0 || !goesOn(game, resolve)) return undefined;
  return { game, drift: directions, grows: hasShrunk(later[2], later[0]) };
}
