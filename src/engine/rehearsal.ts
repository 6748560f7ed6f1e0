/** Whether something that can be refused part-way (733.1) could be carried through, found by trying it on a copy. */

import type { Agent, Answer, Decision, DecisionKind } from "./decisions.ts";
import { forkGame, type Game } from "./game.ts";
import { attempt } from "./illegal.ts";
import { flat } from "./lists.ts";
import { otherAnswers } from "./other-answers.ts";

/** The answers to all the questions of a piece of work, in the order in which they come up. */
export type Script = readonly Answer[];

/** A piece of work, with the game as it was before. */
export interface Undertaking {
  readonly game: Game;
  readonly before: Game;
  /** It may be done any number of times, and must keep nothing from one time to the next. */
  readonly work: () => void;
}

/** Past this many, the work counts as one that can't be completed. */
const MOST_REHEARSALS = 150;

export function undertaking(game: Game, work: () => void): Undertaking {
  return { game, before: forkGame(game), work };
}

/** The same answers bring up the same questions, so the one in a script is of its question's kind. */
export function scripted<K extends DecisionKind>(script: Script, at: number): Answer<K> | undefined {
  return script[at] as Answer<K> | undefined;
}

type Listener = <K extends DecisionKind>(decision: Decision<K>, earlier: Script) => void;

/** Follows the script and then takes the assumed answers. Returns all of them, unless the work was refused. */
function rehearse({ game, before, work }: Undertaking, script: Script, onOpen: Listener): Script | undefined {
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
  // The work holds on to the game itself, so the copy is put in its place for the time being.
  const present = { ...game };
  Object.assign(game, forkGame(before, agent));
  try {
    return attempt(game, work) ? undefined : given;
  } finally {
    Object.assign(game, present);
  }
}

/** Answers that begin with the script and complete the work. They keep to the assumed ones for as long as they can. */
export function completionOf(
  task: Undertaking,
  script: Script,
  budget = { left: MOST_REHEARSALS },
): Script | undefined {
  if (budget.left-- <= 0) return undefined;
  let isOpen = false;
  const found = rehearse(task, script, () => {
    isOpen = true;
  });
  if (found || !isOpen) return found;
  // Listing the other answers is costly, so it waits until the assumed ones have failed.
  const departures: Script[][] = [];
  rehearse(task, script, (decision, earlier) => {
    departures.unshift(otherAnswers(task.game, decision).others.map((answer) => [...earlier, answer]));
  });
  for (const departure of flat(departures)) {
    const other = completionOf(task, departure, budget);
    if (other) return other;
  }
  return undefined;
}

/** It asks nobody and changes nothing. */
export function canBeCompleted(game: Game, work: () => void): boolean {
  return completionOf(undertaking(game, work), []) !== undefined;
}
