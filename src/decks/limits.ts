/** Far above any deck or cube, and low enough that the largest list is read in a few seconds. */
export const DECK_LIMITS = {
  characters: 4_000_000,
  lines: 20_000,
  /** Of a line that names a card, or of a name in a table or in XML. */
  lineLength: 500,
  cards: 100_000,
  xmlDepth: 20,
  /** Each search for a likely name goes through all names. */
  namesWithSuggestions: 25,
} as const;
