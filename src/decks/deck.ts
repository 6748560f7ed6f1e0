export interface DeckEntry {
  readonly name: string;
  readonly count: number;
}

/** Something that the reader left out or had to infer. */
export interface DeckNote {
  /** From 1. A note about the whole list has none. */
  readonly line?: number;
  readonly message: string;
}

/** A deck list. Each name stands once in a section: the card's full name if it is known, and else as written. */
export interface Deck {
  readonly name?: string;
  readonly main: readonly DeckEntry[];
  /** With the companion, which starts outside the game (702.139a). */
  readonly sideboard: readonly DeckEntry[];
  readonly commander: readonly DeckEntry[];
  readonly companion?: string;
  /** Its Attractions (717.2) and sticker sheets (123.2), if it has any. */
  readonly supplementary?: readonly DeckEntry[];
  /** Cards that the list only considers. They are no part of the deck. */
  readonly maybeboard: readonly DeckEntry[];
  readonly notes: readonly DeckNote[];
}

export function countCards(entries: readonly { readonly count: number }[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

/** One entry for each name, in the order of first mention. */
export function mergeEntries(entries: readonly DeckEntry[]): DeckEntry[] {
  const counts = new Map<string, number>();
  for (const { name, count } of entries) counts.set(name, (counts.get(name) ?? 0) + count);
  return Array.from(counts, ([name, count]) => ({ name, count }));
}

export function describeNote({ line, message }: DeckNote): string {
  return line === undefined ? message : `Line ${line}: ${message}`;
}
