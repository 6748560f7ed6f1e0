import type { Answer } from "../engine/decisions.ts";
import type { Game } from "../engine/game.ts";
import { IllegalAction, LimitReached } from "../engine/illegal.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import type { Action } from "../engine/turn/actions.ts";
import type { Match } from "./match.ts";
import type { Deal } from "./setup.ts";

/** What a player did with priority, or answered. A match, a deal and these in order are the whole game. */
export type Input = Action | Answer | { readonly kind: "concede"; readonly player: PlayerId };

/** Why a game did not come to its end. */
export interface Stop {
  readonly cause: "limit" | "crash";
  readonly message: string;
}

export interface GameRecord {
  readonly deal: Deal;
  readonly inputs: readonly Input[];
  readonly stop?: Stop;
}

export function stopOf(error: unknown): Stop {
  if (error instanceof LimitReached) return { cause: "limit", message: error.message };
  const message = error instanceof Error ? error.message : String(error);
  return { cause: "crash", message: error instanceof IllegalAction ? `An answer was illegal: ${message}` : message };
}

export function checkTurnLimit({ limits }: Match, game: Game): void {
  if (game.state.turn.number > limits.turns)
    throw new LimitReached(`The game was stopped at its limit of ${limits.turns} turns.`);
}

export function checkAnswerLimit({ limits }: Match, answers: number): void {
  if (answers >= limits.answers)
    throw new LimitReached(`The game was stopped at its limit of ${limits.answers} answers.`);
}

/** Nobody, in a draw. */
export function winnersOf(game: Game): PlayerId[] {
  return game.state.players.flatMap(({ id, status }) => (status === "won" ? [id] : []));
}
