/** A game against the bot as the browser keeps it: its decks, its seed and the person's moves. */
import type { Answer } from "../game/asked.ts";

export interface DuelSetUp {
  readonly decks: readonly [own: string, bots: string];
  readonly seed: number;
  readonly blanks: boolean;
}

/** Where the game next waits: at the usual moments, whenever there is something to do, or in the next turn. */
export type Pace = "usual" | "always" | "nextTurn";

/** With `paysUnasked`, what the move has to pay for is paid in the preferred way. */
export type Move =
  { readonly answer: Answer; readonly pace: Pace; readonly paysUnasked?: true } | { readonly concede: true };

export interface Duel extends DuelSetUp {
  readonly moves: readonly Move[];
  /** The `positionKey` that the moves led to when they were made. Null where the first release kept the game. */
  readonly reached?: string | null;
}

/** A game of the first release, which asked about no payment. Later moves are asked. */
export function fromFirstRelease(duel: Duel): Duel {
  return {
    ...duel,
    reached: null,
    moves: duel.moves.map((move) => ("answer" in move ? { ...move, paysUnasked: true } : move)),
  };
}
