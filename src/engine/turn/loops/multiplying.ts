/**
 * A loop that multiplies a number can't be put billions of rounds on, and needs no such help to get far. So only its other
 * numbers are skipped ahead, and it is played on a fork up to the limit on numbers. When in doubt this says no.
 */
import type { Agent } from "../../decisions/ask.ts";
import type { Game } from "../../game.ts";
import { NumberTooLarge } from "../../illegal.ts";
import type { TallyFilter } from "./position.ts";
import {
  allTalliesBut,
  canGoOn,
  changingAmounts,
  driftOf,
  FAR,
  goesOn,
  hasShrunk,
  LONGEST_ROUND,
  type LookAhead,
  lastingDrift,
  lookAhead,
  REPETITIONS,
  type Resolver,
  repeatedVisits,
  skipAhead,
  type Visit,
  type Visits,
  visitTo,
} from "./rounds.ts";

/** A number multiplies if each round makes it this many times as great, or more. */
export const LEAST_FACTOR = 1.4;
/** At that factor, any number reaches the limit in fewer rounds. */
const MOST_ROUNDS = 110;
/** So many rounds before the limit must be alike. */
const LAST_ROUNDS = 4;
/** Factors that are closer than this are the same but for rounding and what is added. */
const SAME_FACTOR = 1.01;

/** By how much a number was multiplied each round, if it changed by `change` in that many. */
function factorOf(value: number, change: number, rounds: number): number {
  return Math.abs(value / (value - change)) ** (1 / rounds);
}

/** The last rounds before a number grows too large. Undefined if the loop ends, or they differ or use something up. */
function roundsBeforeLimit(ahead: LookAhead, counts: TallyFilter): Visits | undefined {
  const visits: Visit[] = [];
  try {
    while (visits.length < MOST_ROUNDS * LONGEST_ROUND && goesOn(ahead.game, ahead.resolve))
      visits.push(visitTo(ahead, counts));
    return undefined;
  } catch (error) {
    if (!(error instanceof NumberTooLarge)) throw error;
  }
  const alike = visits.filter(({ text }) => text === visits.at(-1)?.text).slice(-LAST_ROUNDS - 1);
  const [first, middle, last] = [alike[0], alike[LAST_ROUNDS / 2], alike[LAST_ROUNDS]];
  if (!first || !middle || !last || hasShrunk(first, middle) || hasShrunk(middle, last)) return undefined;
  return [first, middle, last];
}

/** Whether each number that multiplies is past all that it would ever overtake, so that no comparison will change. */
function hasOvertakenAll(ahead: LookAhead, visits: Visits): boolean {
  const moving = changingAmounts(ahead, visits);
  if (!moving) return false;
  const numbers = [...moving, ...driftOf(visits).map(({ value, late }) => ({ value, change: late }))].map(
    ({ value, change }) => ({ size: Math.abs(value), factor: factorOf(value, change, LAST_ROUNDS / 2) }),
  );
  const fast = numbers.filter(({ factor }) => factor >= LEAST_FACTOR);
  const isAhead = ({ size, factor }: (typeof numbers)[number]): boolean =>
    size > FAR && numbers.every((other) => other.size < size || other.factor * SAME_FACTOR > factor);
  return fast.length > 0 && fast.every(isAhead);
}

/** Whether, with the answers that the agent gives, the game is in a loop that multiplies a number without end. */
export function multipliesEndlessly(start: Game, agent: Agent, resolve: Resolver): boolean {
  const ahead = lookAhead(start, agent, resolve);
  const visits = repeatedVisits(ahead, () => false);
  if (!visits) return false;
  const [drift, moving] = [driftOf(visits), changingAmounts(ahead, visits)];
  const least = LEAST_FACTOR ** (REPETITIONS / 2);
  const steady = drift.filter(({ early, late }) => late / early < least);
  if (!moving || !drift.every(canGoOn) || steady.length === drift.length) return false;
  const steadyAmounts = moving.filter(({ value, change }) => factorOf(value, change, 1) < least);
  skipAhead(ahead, steadyAmounts, steady);
  const last = roundsBeforeLimit(ahead, allTalliesBut(ahead.game, drift));
  return last !== undefined && lastingDrift(drift, last) !== undefined && hasOvertakenAll(ahead, last);
}
