/** Keeps whoever answers the questions of an action or a payment out of its dead ends. */
import { CouldNotTell, orCouldNotTell } from "../could-not-tell.ts";
import type { Game } from "../game.ts";
import { type Agent, type Answer, type Decision, type DecisionKind, MOST_X } from "./ask.ts";
import { sayAssumed } from "./other-answers.ts";
import { completionOf, type Rehearsable, rehearsable, type Script, scripted } from "./rehearsal.ts";

const isNumber = (decision: { readonly kind: DecisionKind }): decision is Decision<"number"> =>
  decision.kind === "number";

/** Corrects the question's own `most`, which knows only of the cost as it stands before the later answers. */
function greatest(decision: Decision<"number">, viable: (value: number) => boolean): (() => number) | undefined {
  const { min, most: estimate } = decision;
  if (!estimate) return undefined;
  return () => {
    const isShownViable = (value: number): boolean => orCouldNotTell(() => viable(value)) === true;
    let most = estimate();
    while (most < MOST_X && isShownViable(most + 1)) most++;
    while (most > min && !isShownViable(most)) most--;
    return most;
  };
}

interface Guided extends Rehearsable {
  /** A refusal would be final, so an answer is not assumed unless it is known whether any completes the work. */
  readonly isOnlyTry: boolean;
}

function complete(task: Guided, earlier: Script): Script | undefined {
  const found = orCouldNotTell(() => completionOf(task, earlier));
  if (!(found instanceof CouldNotTell)) return found;
  if (task.isOnlyTry) throw found;
  return undefined;
}

/** The question with what rehearsals tell of it. Nothing is rehearsed until it is asked for. */
function informed<K extends DecisionKind>(task: Guided, earlier: Script, decision: Decision<K>): Decision<K> {
  const known = new Map<string, boolean | CouldNotTell>();
  const viable = (answer: Answer): boolean => {
    const key = JSON.stringify(answer);
    const result = known.get(key) ?? orCouldNotTell(() => completionOf(task, [...earlier, answer]) !== undefined);
    known.set(key, result);
    if (result instanceof CouldNotTell) throw result;
    return result;
  };
  const most = isNumber(decision) && { most: greatest(decision, viable) };
  if (decision.bearing) return Object.assign({}, decision, { viable }, most);
  let assumed: Answer<K> | undefined;
  return {
    ...decision,
    viable,
    ...most,
    get assumed(): Answer<K> {
      assumed ??= scripted<K>(complete(task, earlier) ?? [], earlier.length) ?? decision.assumed;
      return assumed;
    },
  };
}

function guide(task: Guided, agent: Agent): Agent {
  let given: Script = [];
  let isReleased = false;
  return {
    decide: <K extends DecisionKind>(game: Game, decision: Decision<K>) => {
      if (game !== task.game || isReleased) return agent.decide(game, decision);
      const question = decision.forced || decision.bearing === "none" ? decision : informed(task, given, decision);
      const answer = agent.decide(game, question);
      const taken = answer ?? question.assumed;
      given = [...given, taken];
      if (
        answer !== undefined ||
        taken === decision.assumed ||
        JSON.stringify(taken) === JSON.stringify(decision.assumed)
      )
        return answer;
      return sayAssumed(game, decision, taken);
    },
    checkpoint: () => agent.checkpoint?.() ?? (() => undefined),
    suppose: (game, decision) => agent.suppose?.(game, decision),
    activateManaAbilities: (game, player) => {
      const wasReleased = isReleased;
      // Rehearsals know nothing of these abilities, so once there are any they can't guide what is left.
      isReleased = true;
      const hasActivated = agent.activateManaAbilities?.(game, player) ?? false;
      isReleased = wasReleased || hasActivated;
      return hasActivated;
    },
    findsItsOwnWay: true,
    hearsOnlyChoices: agent.hearsOnlyChoices,
    release: () => {
      isReleased = true;
    },
  };
}

/**
 * Does the work. Its questions say which answers are viable, and their assumed answers complete it if any can.
 * `rehearsal` is the same work, for where doing that would leave a trace outside the game.
 */
export function guided(game: Game, work: () => void, { rehearsal = work, isOnlyTry = false } = {}): void {
  const { agent } = game;
  if (!agent.findsItsOwnWay) game.agent = guide({ isOnlyTry, ...rehearsable(game, rehearsal) }, agent);
  try {
    work();
  } finally {
    game.agent = agent;
  }
}
