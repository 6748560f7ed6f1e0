import type { RuleNumber } from "../rules/numbers.ts";
import type { Game } from "./game.ts";
import { flatMap } from "./lists.ts";
import { forkState } from "./state/state.ts";

/** Why the rules forbid something. */
export interface Refusal {
  readonly reason: string;
  readonly rules: readonly RuleNumber[];
}

export function refusal(reason: string, ...rules: readonly (RuleNumber | undefined)[]): Refusal {
  return {
    reason,
    rules: rules.filter((rule, at): rule is RuleNumber => rule !== undefined && rules.indexOf(rule) === at),
  };
}

/**
 * Thrown part-way through an action that turns out to be illegal. `attempt` catches it and rewinds. It is no `Error`,
 * whose stack trace would cost more than the attempt.
 */
export class IllegalAction {
  readonly refusal: Refusal;
  readonly message: string;

  constructor(why: Refusal) {
    this.message = why.reason;
    this.refusal = why;
  }
}

/** Refuses the action in progress, for every one of these reasons. */
export function refuse(first: Refusal, ...more: readonly Refusal[]): never {
  const all = [first, ...more];
  throw new IllegalAction(refusal(all.map((each) => each.reason).join(" "), ...flatMap(all, (each) => each.rules)));
}

/** Thrown when a game passes one of the engine's stated limits. It is never a draw. */
export class LimitReached extends Error {}

/** The limit on numbers. */
export class NumberTooLarge extends LimitReached {}

/** 733.1: does the work, or undoes all of it and says why it was illegal. */
export function attempt(game: Game, work: () => void): Refusal | undefined {
  const { batch, replacing, causer } = game;
  const checkpoint = forkState(game.state);
  const logged = game.log?.entries.length ?? 0;
  const rewindAgent = game.agent.checkpoint?.();
  try {
    work();
    return undefined;
  } catch (error) {
    if (!(error instanceof IllegalAction)) throw error;
    Object.assign(game, { state: checkpoint, view: null, batch, replacing, causer });
    game.log?.entries.splice(logged);
    rewindAgent?.();
    return error.refusal;
  }
}
