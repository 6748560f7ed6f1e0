import type { CardSource } from "../cards/printed.ts";
import type { Deck } from "../decks/deck.ts";
import { readDeck } from "../decks/read.ts";
import { UserError } from "../text/user-error.ts";
import { readText } from "./read-text.ts";

/** A deck file, or standard input for `-`. Its errors name the file. */
export function readDeckFile(path: string, cards: CardSource): Deck {
  const text = readText(path);
  try {
    return readDeck(text, cards);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    throw new UserError(`${path === "-" ? "standard input" : path}: ${error.message}`, { cause: error });
  }
}
