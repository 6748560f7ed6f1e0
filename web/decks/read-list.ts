/** Reading a deck list inside a worker. */
import type { Deck } from "../../src/decks/deck.ts";
import { readDeck } from "../../src/decks/read.ts";
import { UserError } from "../../src/text/user-error.ts";
import { cards, preload } from "../worker/data.ts";

/** A first reading without the cards tells which to fetch, so that they come side by side. */
export async function fetchCards(text: string): Promise<void> {
  try {
    const { commander, main, sideboard } = readDeck(text);
    await preload([...commander, ...main, ...sideboard].map(({ name }) => name));
  } catch (error) {
    // The reading with the cards reports it.
    if (!(error instanceof UserError)) throw error;
  }
}

export async function readList(text: string): Promise<Deck> {
  await fetchCards(text);
  return readDeck(text, cards);
}
