/** The words that a new set or a custom card brings, beyond those of the pinned edition of the rules. */

import { type NewSubtype, SUBTYPES } from "./subtypes.ts";
import type { Color } from "./terms.ts";

export interface NewWords {
  readonly subtypes: readonly NewSubtype[];
  /** In lower case. */
  readonly abilityWords: readonly string[];
  /** Keywords that are written like an ability word, but have rules of their own. In lower case. */
  readonly keywords?: readonly string[] | undefined;
  /** The tokens that are created by name: new predefined ones (111.10), and the cards that this card names (111.11). */
  readonly tokenCards?: readonly TokenCard[] | undefined;
  readonly definitions?: readonly Definition[] | undefined;
}

/** What is printed on a card, under Scryfall's names. */
export interface TokenCard {
  readonly name: string;
  readonly mana_cost: string;
  readonly type_line: string;
  readonly oracle_text: string;
  readonly power?: string | undefined;
  readonly toughness?: string | undefined;
  /** Only a predefined token has them. */
  readonly colors?: readonly Color[] | undefined;
}

/** A keyword action (701) or keyword ability (702) whose rule says what it means in the words of a card. */
export interface Definition {
  /** In lower case. */
  readonly name: string;
  readonly of: "action" | "ability";
  /** What follows the name. It stands in the meaning as "N" or "[cost]". */
  readonly takes?: "number" | "cost" | undefined;
  readonly meaning: string;
}

export const NO_NEW_WORDS: NewWords = { subtypes: [], abilityWords: [] };

export const hasNewWords = ({ subtypes, abilityWords, keywords, tokenCards, definitions }: NewWords): boolean =>
  [subtypes, abilityWords, keywords, tokenCards, definitions].some((words) => words !== undefined && words.length > 0);

const firstOfEachName = <T extends { readonly name: string }>(all: readonly T[]): T[] =>
  all.filter(({ name }, at) => all.findIndex((other) => other.name === name) === at);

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
  const tokenCards = firstOfEachName(all.flatMap((words) => words?.tokenCards ?? []));
  const definitions = firstOfEachName(all.flatMap((words) => words?.definitions ?? []));
  return {
    ...(keywords.length > 0 && { keywords }),
    ...(tokenCards.length > 0 && { tokenCards }),
    ...(definitions.length > 0 && { definitions }),
    subtypes: [...subtypes.values()].sort((a, b) => (a.name < b.name ? -1 : 1)),
    abilityWords: [...new Set(all.flatMap((words) => words?.abilityWords ?? []))],
  };
}
