import type { CardSource } from "../cards/printed.ts";
import { readDeck as read } from "../decks/read.ts";
import { type DeckReport, reportDeck } from "../simulation/deck-report.ts";
import { checkedSource, checkedText } from "./arguments.ts";

/** Reads a deck list in any common format. With `format`, such as "modern", it checks its legality too. */
export function readDeck(text: string, cards: CardSource, format?: string): DeckReport {
  return reportDeck(read(checkedText(text, "The deck list"), checkedSource(cards)), cards, format);
}
