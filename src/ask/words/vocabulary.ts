/** The words that a grammar knows, by which names and slips are told from them. */

import { distance } from "fastest-levenshtein";
import type { Category, Rule } from "../../oracle/rule.ts";
import { type Path, pathOf } from "../../oracle/template.ts";
import type { Token } from "../../oracle/tokens.ts";
import { plainFormOf } from "./inflection.ts";
import { STANDS_FOR } from "./synonyms.ts";

const SHORTEST_MENDED = 5;

/** "Sacraficed": one vowel for another, in a word too long for that to make a different one. */
function isVowelSlip(known: string, word: string): boolean {
  const consonants = (text: string): string => text.replace(/[aeiou]/g, "_");
  return word.length >= 8 && distance(known, word) === 1 && consonants(known) === consonants(word);
}

export class Vocabulary {
  readonly #literals = new Set<string>();
  readonly #tests: ((token: Token) => boolean)[] = [];

  /** Of all that can be part of `start`. */
  constructor(rules: readonly Rule[], start: Category<unknown>) {
    const byCategory = new Map<Category<unknown>, Rule[]>();
    for (const rule of rules) byCategory.get(rule.category)?.push(rule) ?? byCategory.set(rule.category, [rule]);
    const categories = new Set([start]);
    const paths = new Set<Path<Category<unknown>>>();
    const follow = (path: Path<Category<unknown>>): void => {
      if (paths.has(path) || path.step === "end") return;
      paths.add(path);
      if (path.step === "word") this.#literals.add(path.word);
      else if (path.step === "slot") categories.add(path.slot);
      for (const next of path.step === "fork" ? path.paths : [path.next]) follow(next);
    };
    for (const category of categories) {
      if (category.starts) this.#tests.push(category.starts);
      for (const { literals, slots } of [...(category.own?.() ?? []), ...(byCategory.get(category) ?? [])])
        follow(pathOf(literals, slots));
    }
  }

  plainForm(word: string): string | undefined {
    const plain = plainFormOf(word, (form) => this.#literals.has(form) || STANDS_FOR.has(form));
    return STANDS_FOR.get(plain ?? word) ?? plain;
  }

  has(word: string): boolean {
    const token = { word, text: word, at: 0, end: word.length };
    return this.#literals.has(word) || this.plainForm(word) !== undefined || this.#tests.some((test) => test(token));
  }

  /** The one known word that is a single slip away: a letter missing, added, or swapped with the next. */
  mended(word: string): string | undefined {
    if (word.length < SHORTEST_MENDED) return undefined;
    const ending = /(s|ed|ing)$/.exec(word)?.[0] ?? "";
    const letters = (text: string): string => [...text].sort().join("");
    const isSlip = (known: string): boolean =>
      known[0] === word[0] &&
      (known.length === word.length
        ? (distance(known, word) === 2 && letters(known) === letters(word)) || isVowelSlip(known, word)
        : distance(known, word) === 1);
    const near = new Set(
      [...this.#literals]
        .flatMap((known) => [
          known,
          known + ending,
          ...(/^(ed|ing)$/.test(ending) && known.endsWith("e") ? [known.slice(0, -1) + ending] : []),
        ])
        .filter(isSlip),
    );
    const [only] = near;
    return near.size === 1 ? only : undefined;
  }
}
