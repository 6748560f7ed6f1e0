import { closest } from "./closest.ts";
import { NameIndex, nameClaims } from "./name-index.ts";
import { normalizeName } from "./normalize-name.ts";
import type { CardSource, PrintedCard } from "./printed.ts";

export { closest, normalizeName };

/** The name of the card or face that `written` stands for on some printing of the card. Otherwise `written` itself. */
export function ownName(card: PrintedCard | undefined, written: string): string {
  const isWritten = (name: string): boolean => normalizeName(name) === normalizeName(written);
  if (!card?.other_names || [card, ...(card.card_faces ?? [])].some(({ name }) => isWritten(name))) return written;
  return card.other_names.find(([shown]) => isWritten(shown))?.[1] ?? written;
}

/** Cards held in memory. Of two with an equal claim to a name, the earlier gets it. */
export function cardList(cards: readonly PrintedCard[]): CardSource {
  const index = new NameIndex<PrintedCard>();
  for (const card of cards) index.add(nameClaims(card), card);
  return {
    find: (name) => index.get(name),
    suggest: (name) => closest(name, index.names()),
    names: () => index.names(),
    all: () => cards,
  };
}
