import type { Game } from "../engine/game.ts";
import { IllegalAction, LimitReached } from "../engine/illegal.ts";
import type { PlayerId } from "../engine/state/ids.ts";
import type { Action, Answer, Stop } from "./asked.ts";
import type { Match } from "./match.ts";
import type { Deal } from "./setup.ts";

/** What can be done while a question waits, other than to answer it. */
export type Aside =
  | { readonly kind: "concede"; readonly player: PlayerId }
  | { readonly kind: "redeal"; readonly player: PlayerId; readonly seed: number };

/** A match, a deal and these in order are the whole game. */
export type Input = Answer | Aside;

export function isAside(input: Input): input is Aside {
  return typeof input === "object" && "player" in input && (input.kind === "concede" || input.kind === "redeal");
}

/** Whether it is what a player does with priority. */
export function isAction(input: Input): input is Action {
  return typeof input === "object" && "kind" in input && !isAside(input);
}

/** What leads to a question: a game as a player had priority in it, or null for before the deal, and the inputs since. */
export interface Recent {
  readonly game: Game | null;
  readonly inputs: readonly Input[];
}

export interface GameRecord {
  readonly deal: Deal;
  readonly inputs: readonly Input[];
  readonly stop?: Stop;
}

export function stopOf(error: unknown): Stop {
  if (error instanceof LimitReached) return { cause: "limit", message: error.message };
  if (error instanceof IllegalAction) return { cause: "crash", message: `An answer was illegal: ${error.message}` };
  return { cause: "crash", message: error instanceof Error ? error.message : String(error) };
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
