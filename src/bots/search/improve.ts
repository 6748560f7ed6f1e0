/** Looks for a better line than the one in hand, by departing from it at its first question. */

import { THE_GAME } from "../quick/worth.ts";
import { type Departure, postponed } from "./departures.ts";
import { isFirstTime } from "./first-time.ts";

import { type Line, playLine } from "./line.ts";
import type { Move } from "./moves.ts";
import type { Survey } from "./survey.ts";

/** A line must be better by this much, so that nothing is done for no reason. */
const MARGIN = 0.15;

const FAR_BEHIND = 6;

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

const isLoss = ({ score }: Line): boolean => score < -THE_GAME;

/** What a line was the first to bring up, from its point `from` on. Other answers seldom save a line that is far behind. */
function branchesOf(line: Line, from: number, best: Line): Branch[] {
  const isHopeful = line.score > best.score - FAR_BEHIND || isLoss(line);
  return line.points.flatMap(({ untried }, at) =>
    untried
      .filter(({ move }) => at >= from && (isHopeful || (move && "action" in move)))
      .map((departure) => ({ line, at, departure })),
  );
}

function playBranch(survey: Survey, { line, at, departure }: Branch, best: Line, toBeat: number): Line | undefined {
  const point = line.points[at];
  if (!point || !isFirstTime(point.tried, departure.key)) return undefined;
  // What it has found that it had better leave out, it leaves out of the other lines too.
  const avoids = at === 0 ? (best.points[0]?.resolutions.avoids ?? []) : [];
  const rest = playLine(survey, avoids.length > 0 ? { ...point, resolutions: { avoids } } : point, departure, toBeat);
  return { ...rest, points: [...line.points.slice(0, at), ...rest.points] };
}

/**
 * Each departure is played out. So is each action that a line is the first to bring up, however badly that line ends:
 * a combination looks worse and worse until its last step.
 */
export function improve(
  first: Line,
  { survey, departuresFrom, climbs, budget }: Search,
): { best: Line; positions: number } {
  const atStart = (line: Line): Branch[] =>
    line.points
      .slice(0, 1)
      .flatMap(({ move }) => departuresFrom(move).map((departure) => ({ line, at: 0, departure })));
  const branches = [...branchesOf(first, 1, first), ...atStart(first)];
  let [best, positions, limit] = [first, 0, budget];
  while (positions < limit && !isLongWin(best)) {
    const branch = branches.shift();
    if (!branch) break;
    const toBeat = best.score + (branch.departure.savesEffort ? -MARGIN / 100 : MARGIN);
    const line = playBranch(survey, branch, best, toBeat);
    if (!line) continue;
    positions += line.positions + 1;
    if (line.score > toBeat) {
      best = line;
      if (climbs && branch.at === 0) branches.push(...atStart(line));
      if (survey.turn.step === "main1")
        branches.unshift(...postponed(branch.departure).map((departure) => ({ ...branch, departure })));
    }
    const next = branchesOf(line, branch.at + 1, best);
    // To stake the game on something new is how many combinations begin, so that is followed to its end first.
    const isAllOrNothing = next.length > 0 && isLoss(line) && !isLoss(best);
    if (isAllOrNothing) limit = 2 * budget;
    branches.splice(isAllOrNothing ? 0 : branches.length, 0, ...next);
  }
  return { best: { ...best, points: best.points.map((point) => ({ ...point, untried: [] })) }, positions };
}
