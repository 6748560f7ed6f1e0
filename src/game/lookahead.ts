/** What a bot gets to look ahead with: copies of its game, in which what it can't see has been dealt anew. */
import type { Turn } from "../engine/state/state.ts";
import type { Bot } from "./bot.ts";
import type { Sight } from "./sight.ts";

export interface ImaginedGame {
  /** Through the eyes of the player who imagines it. */
  readonly sight: Sight;
  /** How many times so far a bot had something to decide in it, or a step began. */
  readonly positions: number;
  /** Plays until the game is over or, between steps, `isFarEnough`. False if it broke off, at `most` positions or a limit. */
  playUntil(isFarEnough: (turn: Turn) => boolean, most: number): boolean;
}

/** A question of a game, from which any number of copies can go on. `own` answers it, and `others` plays the other seats. */
export type Bookmark = (own: Bot, others: Bot) => ImaginedGame;
