/** Whether something that can be refused part-way (733.1) could be carried through, found by trying it on a copy. */

import { CouldNotTell } from "../could-not-tell.ts";
import { forkGame, type Game, onCopy } from "../game.ts";
import { attempt } from "../illegal.ts";
import { flat } from "../lists.ts";
import type { Agent, Answer, Decision, DecisionKind } from "./ask.ts";
import { LISTED_ANSWERS, otherAnswers } from "./other-answers.ts";

/** The answers to all the questions of a piece of work, in the order in which they come up. */
export type Script = readonly Answer[];

/** A piece of work, with the game as it was before. */
export interface Rehearsable {
  readonly game: Game;
  readonly before: Game;
  /** It may be done any number of times, and must keep nothing from one time to the next. */
  readonly work: () => void;
}

const MOST_REHEARSALS = 150;

export function rehearsable(game: Game, work: () => void): Rehearsable {
  return { game, before: forkGame(game), work };
}

/** The same answers bring up the same questions, so the one in a script is of its question's kind. */
export function scripted<K extends DecisionKind>(script: Script, at: number): Answer<K> | undefined {
  return script[at] as Answer<K> | undefined;
}

type Listener = <K extends DecisionKind>(decision: Decision<K>, earlier: Script) => void;

/** Follows the script and then takes the assumed answers. Returns all of them, unless the work was refused. */
function rehearse({ game, before, work }: Rehearsable, script: Script, onOpen: Listener): Script | undefined {
  const given: Answer[] = [];
  const agent: Agent = {
    decide: <K extends DecisionKind>(asked: Game, decision: Decision<K>) => {
      if (asked !== game) return undefined;
      if (given.length >= script.length && !decision.forced && !decision.bearing) onOpen(decision, given);
      const answer = scripted<K>(script, given.length) ?? decision.assumed;
      given.push(answer);
      return answer;
    },
    findsItsOwnWay: true,
    // The same questions must come up as did for the script.
    hearsOnlyChoices: before.agent.hearsOnlyChoices,
  };
  return onCopy(game, forkGame(before, agent), () => (attempt(game, work) ? undefined : given));
}

interface Progress {
  rehearsals: number;
  /** Some question had more answers than were tried. */
  isPartial: boolean;
}

function searchFrom(task: Rehearsable, script: Script, progress: Progress): Script | undefined {
  if (progress.rehearsals++ >= MOST_REHEARSALS)
    throw new CouldNotTell({ search: "answers", limit: MOST_REHEARSALS, unit: "sets of answers" });
  let isOpen = false;
  const found = rehearse(task, script, () => {
    isOpen = true;
  });
  if (found || !isOpen) return found;
  // Listing the other answers is costly, so it waits until the assumed ones have failed.
  const departures: Script[][] = [];
  rehearse(task, script, (decision, earlier) => {
    const { others, complete } = otherAnswers(task.game, decision);
    progress.isPartial ||= !complete;
    departures.unshift(others.map((answer) => [...earlier, answer]));
  });
  for (const departure of flat(departures)) {
    const other = searchFrom(task, departure, progress);
    if (other) return other;
  }
  return undefined;
}

/**
 * Answers that begin with the script and complete the work. They keep to the assumed ones for as long as they can.
 * Undefined if there are none. It throws `CouldNotTell` if there were too many to try.
 */
export function completionOf(task: Rehearsable, script: Script): Script | undefined {
  const progress: Progress = { rehearsals: 0, isPartial: false };
  const found = searchFrom(task, script, progress);
  if (!found && progress.isPartial) throw new CouldNotTell(LISTED_ANSWERS);
  return found;
}

/** Whether some answers let `work` run to its end legally. It is tried on a fork, and asks nobody. */
export function canBeCompleted(game: Game, work: () => void): boolean {
  return completionOf(rehearsable(game, work), []) !== undefined;
}
