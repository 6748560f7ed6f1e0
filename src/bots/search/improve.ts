/** Looks for a better line than the one in hand, by departing from it at its first question. */

import { THE_GAME } from "../quick/worth.ts";
import type { Departure } from "./departures.ts";
import { isFirstTime } from "./first-time.ts";
import { EVERYTHING } from "./habits.ts";
import { type Line, playLine } from "./line.ts";
import type { Move } from "./moves.ts";
import type { Survey } from "./survey.ts";

/** A line must be better by this much, so that nothing is done for no reason. */
const MARGIN = 0.15;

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
  const atStart = (line: Line): Branch[] =>
    line.points
      .slice(0, 1)
      .flatMap(({ move }) => departuresFrom(move).map((departure) => ({ line, at: 0, departure })));
  const further = (line: Line, from: number): Branch[] =>
    line.points.flatMap(({ untried }, at) => (at < from ? [] : untried.map((departure) => ({ line, at, departure }))));

  const branches = [...further(first, 1), ...atStart(first)];
  let [best, positions] = [first, 0];
  let limit = budget;
  while (positions < limit && !isLongWin(best)) {
    const branch = branches.shift();
    const point = branch?.line.points[branch.at];
    if (!branch || !point) break;
    if (!isFirstTime(point.tried, branch.departure.key)) continue;
    // What it has found that it had better leave out, it leaves out of the other lines too.
    const avoids = branch.at === 0 ? (best.points[0]?.resolutions.avoids ?? []) : [];
    const from = avoids.length > 0 ? { ...point, resolutions: { avoids } } : point;
    const toBeat =
      best.score +
      (branch.departure.savesEffort && !best.points[0]?.resolutions.avoids.includes(EVERYTHING)
        ? -MARGIN / 100
        : MARGIN);
    const rest = playLine(survey, from, branch.departure, toBeat);
    const line = { ...rest, points: [...branch.line.points.slice(0, branch.at), ...rest.points] };
    positions += rest.positions + 1;
    if (line.score > toBeat) {
      best = line;
      if (climbs && branch.at === 0) branches.push(...atStart(line));
    }
    const next = further(line, branch.at + 1);
    // To stake the game on something new is how many combinations begin, so that is followed to its end first.
    const isAllOrNothing = next.length > 0 && line.score < -THE_GAME && best.score > -THE_GAME;
    if (isAllOrNothing) limit = 2 * budget;
    branches.splice(isAllOrNothing ? 0 : branches.length, 0, ...next);
  }
  return { best: { ...best, points: best.points.map((point) => ({ ...point, untried: [] })) }, positions };
}
