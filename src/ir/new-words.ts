/** The words that a new set or a custom card brings, beyond those of the pinned edition of the rules. */
import { type NewSubtype, SUBTYPES } from "./subtypes.ts";

export interface NewWords {
  readonly subtypes: readonly NewSubtype[];
  /** In lower case. */
  readonly abilityWords: readonly string[];
  /** Keywords that are written like an ability word, but have rules of their own. In lower case. */
  readonly keywords?: readonly string[] | undefined;
  /** The cards that this card creates tokens of by name (111.11). */
  readonly tokenCards?: readonly TokenCard[] | undefined;
}

/** What is printed on a card, under Scryfall's names. */
export interface TokenCard {
  readonly name: string;
  readonly mana_cost: string;
  readonly type_line: string;
  readonly oracle_text: string;
  readonly power?: string | undefined;
  readonly toughness?: string | undefined;
}

export const NO_NEW_WORDS: NewWords = { subtypes: [], abilityWords: [] };

export const hasNewWords = ({ subtypes, abilityWords, keywords = [], tokenCards = [] }: NewWords): boolean =>
  subtypes.length + abilityWords.length + keywords.length + tokenCards.length > 0;

/** Where two give a subtype to different card types, the earlier is believed. Subtypes are in alphabetical order. */
export function mergedWords(...all: readonly (NewWords | undefined)[]): NewWords {
  const subtypes = new Map<string, NewSubtype>();
  const taken = new Set<string>();
  for (const subtype of all.flatMap((words) => words?.subtypes ?? [])) {
    if (!taken.has(subtype.name) && !SUBTYPES.has(subtype.name)) subtypes.set(subtype.name, subtype);
    // 205.3b: only the rules can say that two words of a type line are one subtype.
    for (const words of [subtype.name, ...subtype.name.split(" ")]) taken.add(words);
  }
  const keywords = [...new Set(all.flatMap((words) => words?.keywords ?? []))];
  const tokenCards = [...new Set(all.flatMap((words) => words?.tokenCards ?? []))];
  return {
    ...(keywords.length > 0 && { keywords }),
    ...(tokenCards.length > 0 && { tokenCards }),
    subtypes: [...subtypes.values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
    abilityWords: [...new Set(all.flatMap((words) => words?.abilityWords ?? []))],
  };
}
