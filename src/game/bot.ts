import type { Answer, Decision, DecisionKind } from "../engine/decisions/ask.ts";
import type { Action } from "../engine/turn/actions.ts";
import type { Sight } from "./sight.ts";

/**
 * A player that the program plays. It sees the game only through `sight`, and takes its random numbers only from
 * `sight.dice`. It keeps no state, so one serves any number of seats and games.
 */
export interface Bot {
  readonly name: string;
  /** Whether it would pass now whatever it could do, which saves listing its actions. */
  passes?(sight: Sight): boolean;
  /** Picks one of two or more `actions`: passing, and the legal actions other than bare mana abilities. */
  act(sight: Sight, actions: readonly Action[]): Action;
  /** Answers a question that has more than one answer. `decision.assumed` is always legal. */
  decide<K extends DecisionKind>(sight: Sight, decision: Decision<K>): Answer<K>;
}
