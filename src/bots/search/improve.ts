/** Looks for a better line than the one in hand, by departing from it at its first question. */

import { THE_GAME } from "../quick/worth.ts";
import type { Departure } from "./departures.ts";
import { isFirstTime } from "./first-time.ts";
import { type Line, playLine, type Survey } from "./line.ts";
import type { Move } from "./moves.ts";

/** A line must be better by this much, so that nothing is done for no reason. */
const MARGIN = 0.15;

/** One that draws as many cards, but other ones, may be better by the luck of this deal alone. */
const MARGIN_OF_LUCK = 6;

function isBetter(line: Line, best: Line): boolean {
  const isLucky = line.drawn.length === best.drawn.length && line.drawn.some((name, at) => name !== best.drawn[at]);
  return line.score > best.score + (isLucky ? MARGIN_OF_LUCK : MARGIN);
}

interface Branch {
  readonly line: Line;
  readonly at: number;
  readonly departure: Departure;
}

export interface Search {
  readonly survey: Survey;
  /** The departures from a move at the first question. */
  departuresFrom(move: Move): readonly Departure[];
  /** Whether those from a better move are tried too, as where several cards are picked one by one. */
  readonly climbs: boolean;
  /** How many positions it may look at. */
  readonly budget: number;
}

/** Such a line is dear to play again and again, for little gain. */
const isLongWin = ({ score, points }: Line): boolean => score > THE_GAME && points.length > 12;

/**
 * Each departure is played out. So is each action or answer that a line is the first to bring up, however badly that
 * line ends: a combination looks worse and worse until its last step.
 */
export function improve(
  first: Line,
  { survey, departuresFrom, climbs, budget }: Search,
): { best: Line; positions: number } {
  const tried = new Set<string>();
  const atStart = (line: Line): Branch[] =>
    line.points
      .slice(0, 1)
      .flatMap(({ move }) => departuresFrom(move))
      .filter(({ key }) => isFirstTime(tried, key))
      .map((departure) => ({ line, at: 0, departure }));
  const further = (line: Line, from: number): Branch[] =>
    line.points.flatMap(({ untried }, at) => (at < from ? [] : untried.map((departure) => ({ line, at, departure }))));
  const branches = [...atStart(first), ...further(first, 1)];
  let [best, positions] = [first, 0];
  while (positions < budget && !isLongWin(best)) {
    const branch = branches.shift();
    const point = branch?.line.points[branch.at];
    if (!branch || !point) break;
    const rest = playLine(survey, point, branch.departure);
    const line = { ...rest, points: [...branch.line.points.slice(0, branch.at), ...rest.points] };
    positions += rest.positions + 1;
    if (isBetter(line, best)) {
      best = line;
      if (climbs && branch.at === 0) branches.push(...atStart(line));
    }
    branches.push(...further(line, branch.at + 1));
  }
  return { best: { ...best, points: best.points.map((point) => ({ ...point, untried: [] })) }, positions };
}
