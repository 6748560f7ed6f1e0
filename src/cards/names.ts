import { closest } from "./closest.ts";
import { NameIndex, nameClaims } from "./name-index.ts";
import type { CardSource, PrintedCard } from "./printed.ts";

export { normalizeName } from "./normalize-name.ts";
export { closest };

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
