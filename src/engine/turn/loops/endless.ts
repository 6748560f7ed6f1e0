/** Looks ahead for a loop, as it would go if nobody took an action. */
import type { Agent } from "../../decisions/ask.ts";
import type { Game } from "../../game.ts";
import { LimitReached } from "../../illegal.ts";
import { multipliesEndlessly } from "./multiplying.ts";
import { endlessRounds, type Resolver } from "./rounds.ts";
import { everyAnswerLeadsBack, everyPolicyIsEndless, isChoice } from "./way-out.ts";

/** A loop that never ends if each choice in it gets its assumed answer. */
export interface Loop {
  /** What is different from one round to the next. */
  readonly changes: "nothing" | "totals" | "size";
  /** `open` where it is not shown that every other answer keeps it going too. */
  readonly choices: "none" | "none leads out" | "open";
}

/** To reach a limit while looking ahead shows nothing, and must not stop the real game. */
function withinLimits<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch (error) {
    if (error instanceof LimitReached) return undefined;
    throw error;
  }
}

/** Without `triesAnswers`, a loop that has choices is left open. */
export function endlessLoop(game: Game, resolve: Resolver, triesAnswers: boolean): Loop | undefined {
  let hasChoices = false;
  const agent: Agent = {
    findsItsOwnWay: true,
    decide(_game, decision) {
      hasChoices ||= isChoice(decision);
      return undefined;
    },
  };
  const rounds = withinLimits(() => endlessRounds(game, agent, resolve));
  if (!rounds) return undefined;
  const changes = rounds.grows ? "size" : rounds.drift.size > 0 ? "totals" : "nothing";
  if (!hasChoices) return { changes, choices: "none" };
  const isClosed =
    triesAnswers &&
    withinLimits(() =>
      rounds.grows
        ? everyPolicyIsEndless((each) => endlessRounds(game, each, resolve) !== undefined)
        : everyAnswerLeadsBack(rounds, resolve),
    );
  return { changes, choices: isClosed ? "none leads out" : "open" };
}

/** Whether the game is in a loop that multiplies a number without end, whichever way its questions are answered. */
export function isMultiplyingLoop(game: Game, resolve: Resolver): boolean {
  return withinLimits(() => everyPolicyIsEndless((agent) => multipliesEndlessly(game, agent, resolve))) === true;
}
