/** Finds the subtypes, ability words, tokens and keywords that the pinned edition of the rules does not have. */

import type { CardSource, PrintedCard } from "../cards/printed.ts";
import { ABILITY_WORDS } from "../ir/ability-words.ts";
import { hasNewWords, mergedWords, type NewWords, NO_NEW_WORDS } from "../ir/new-words.ts";
import { type NewSubtype, SUBTYPES, sharingSubtypes } from "../ir/subtypes.ts";
import { CARD_TYPES } from "../ir/terms.ts";
import type { RulesEdition } from "../rules/edition.ts";
import { PINNED_EDITION } from "../rules/numbers.ts";
import { definitionsInRules } from "./new-definitions.ts";
import { KeywordsOnCards, keywordsInRules } from "./new-keywords.ts";
import { tokensInReminders, tokensInRules } from "./new-tokens.ts";
import { tokenCardsOf } from "./token-cards.ts";
import { readTypeLine } from "./type-line.ts";

/** The items of each list in a rule that follows the words `lead`. */
function listsAfter(lead: RegExp, text: string): string[] {
  const plain = text.replace(/ \([^()]*\)/g, "").replaceAll("’", "'");
  return plain.split(/\.\s/).flatMap((sentence) => {
    const [, list] = sentence.replace(/\.\s*$/, "").split(lead);
    return list?.split(/,? and |, /) ?? [];
  });
}

/** 205.3g to 205.3q, and 207.2c. They are found by their words, since their letters move between editions. */
export function newWordsInRules(edition: RulesEdition): NewWords {
  // What only an earlier edition lists is obsolete (205.3f).
  if (edition.effective !== undefined && edition.effective < PINNED_EDITION) return NO_NEW_WORDS;
  const rules = edition.rules.filter(({ number }) => number.startsWith("2"));
  const subtypes = rules.flatMap(({ text }): NewSubtype[] => {
    const called = /\bcalled (?:an? )?(\w+) types?\./.exec(text)?.[1];
    const of = CARD_TYPES.find((type) => type.toLowerCase() === (called === "spell" ? "instant" : called));
    if (!of || sharingSubtypes(of).length === 0) return [];
    const lead = new RegExp(`^(?:The|That) ${called} types? (?:are|is) |\\bwords? long: `);
    return listsAfter(lead, text).flatMap((name) => (SUBTYPES.has(name) ? [] : [{ name, of }]));
  });
  const lead = /\bThe ability words are /;
  const listed = rules.flatMap(({ text }) => (lead.test(text) ? listsAfter(lead, text) : []));
  const keywords = keywordsInRules(edition);
  const definitions = definitionsInRules(edition);
  const { tokenCards } = mergedWords(...tokensInRules(edition));
  return {
    ...(keywords.length > 0 && { keywords }),
    ...(definitions.length > 0 && { definitions }),
    ...(tokenCards && { tokenCards }),
    subtypes,
    abilityWords: listed.map((word) => word.toLowerCase()).filter((word) => !ABILITY_WORDS.includes(word)),
  };
}

const typeLinesOf = (card: PrintedCard): string[] =>
  (card.card_faces ?? [card]).flatMap(({ type_line }) => type_line ?? []);

/**
 * 205.3c. A line with several card types does not say which a new subtype goes with, so a line with one is believed
 * first. Otherwise it is a creature type if it can be, and else goes with the last.
 */
function newWordsOnTypeLines(lines: Iterable<string>, known: NewWords = NO_NEW_WORDS): NewWords {
  const [sure, likely]: [NewSubtype[], NewSubtype[]] = [[], []];
  for (const line of new Set(lines)) {
    const { types = [], subtypes = [] } = readTypeLine(line, known.subtypes) ?? {};
    const possible = types.filter((type) => sharingSubtypes(type).length > 0);
    const of = possible.find((type) => sharingSubtypes(type).includes("Creature")) ?? possible.at(-1);
    for (const name of subtypes)
      if (of && !SUBTYPES.has(name)) (possible.length === 1 ? sure : likely).push({ name, of });
  }
  const subtypes = [...sure, ...likely];
  return subtypes.length > 0 ? mergedWords(known, { subtypes, abilityWords: [] }) : known;
}

/** The new words of all the cards of a data set, which may come one at a time. */
export class NewWordsOnCards {
  readonly #typeLines: string[] = [];
  readonly #keywords = new KeywordsOnCards();
  readonly #tokens: NewWords[] = [];

  constructor(cards: Iterable<PrintedCard> = []) {
    for (const card of cards) this.add(card);
  }

  add(card: PrintedCard): void {
    const lines = officialTypeLines(card);
    this.#typeLines.push(...lines);
    if (lines.length === 0) return;
    this.#keywords.add(card);
    this.#tokens.push(...tokensInReminders(card));
  }

  get found(): NewWords {
    return mergedWords(
      newWordsOnTypeLines(this.#typeLines),
      { ...NO_NEW_WORDS, keywords: this.#keywords.found },
      ...this.#tokens,
    );
  }
}

/** The new words of a game with these cards: those of their data, and those on their own type lines. */
export function newWordsAmong(cards: readonly PrintedCard[], known?: NewWords): NewWords {
  return newWordsOnTypeLines(
    cards.flatMap(typeLinesOf),
    mergedWords(known, ...new Set(cards.map((card) => card.new_words)), ...cards.flatMap(tokensInReminders)),
  );
}

/** The kinds of set whose cards will be legal once they are released. */
const TOURNAMENT_SETS: ReadonlySet<string | undefined> = new Set([
  "expansion",
  "core",
  "commander",
  "draft_innovation",
]);

/** The type lines that add to every game's subtypes: not those of jokes, playtest cards and digital cards. */
function officialTypeLines(card: PrintedCard): string[] {
  const statuses = Object.values(card.legalities ?? {});
  const isNeverLegal = statuses.length > 0 && statuses.every((status) => status === "not_legal");
  return card.digital || (isNeverLegal && !TOURNAMENT_SETS.has(card.set_type)) ? [] : typeLinesOf(card);
}

/**
 * The same cards, each with its data's new words, so that it reads the same in another thread, a saved game or a
 * browser. `words` is asked when a card first is.
 */
export function withNewWords(
  source: Pick<CardSource, "find" | "all">,
  words: () => NewWords,
): Pick<CardSource, "find" | "all" | "newWords"> {
  let known: NewWords | undefined;
  const newWords = (): NewWords => {
    known ??= words();
    return known;
  };
  // Callers key their caches on a card, so it stays one object.
  const marked = new WeakMap<PrintedCard, PrintedCard>();
  const mark = (card: PrintedCard): PrintedCard => {
    const old = marked.get(card);
    if (old) return old;
    const tokenCards = tokenCardsOf(card, source);
    if (!hasNewWords(newWords()) && tokenCards.length === 0) return card;
    const result = {
      ...card,
      new_words: tokenCards.length > 0 ? mergedWords({ ...NO_NEW_WORDS, tokenCards }, newWords()) : newWords(),
    };
    marked.set(card, result);
    return result;
  };
  return {
    newWords,
    find(name: string): PrintedCard | undefined {
      const card = source.find(name);
      return card && mark(card);
    },
    all: () => ({
      *[Symbol.iterator]() {
        for (const card of source.all()) yield mark(card);
      },
    }),
  };
}
