/** A game against bots as the browser keeps it: its decks, its seed and the moves. */
import type { Answer } from "../../game/asked.ts";

export interface BotGameSetUp {
  /** The person's first, and then one for each bot. */
  readonly decks: readonly string[];
  readonly seed: number;
  readonly blanks: boolean;
  readonly bot: "default" | "quick";
  /** Automatic payments tap the oldest lands, whatever the hand needs. */
  readonly tapsOldestFirst?: true;
}

/**
 * Where the game next waits: at the usual moments, whenever there is something to do, in the next turn, or as soon as
 * the person has priority, so that mana which they have made is not lost.
 */
export type Pace = "usual" | "always" | "nextTurn" | "hold";

/** With `paysUnasked`, what the move has to pay for is paid in the preferred way. */
export type Move = (
  | { readonly answer: Answer; readonly pace: Pace; readonly paysUnasked?: true }
  | { readonly concede: true }
) & {
  /** What was answered after it, by the bots and in the person's place. So it goes the same way again, without a search. */
  readonly replies?: readonly Answer[];
};

export interface BotGame extends BotGameSetUp {
  /** What was answered before the first move. */
  readonly opening?: readonly Answer[];
  readonly moves: readonly Move[];
  /** The `positionKey` that the moves led to when they were made. Null where the first release kept the game. */
  readonly reached?: string | null;
}

/** A game in the second format, which has no replies: they are what the bot and the payments of that time give. */
export function fromSecondFormat(botGame: BotGame): BotGame {
  return { ...botGame, bot: "quick", tapsOldestFirst: true };
}

/** A game of the first release, which asked about no payment. Later moves are asked. */
export function fromFirstRelease(botGame: BotGame): BotGame {
  return {
    ...fromSecondFormat(botGame),
    reached: null,
    moves: botGame.moves.map((move) => ("answer" in move ? { ...move, paysUnasked: true } : move)),
  };
}
