/** The words that the grammar has at all. */

import type { Grammar } from "../oracle/grammar.ts";
import type { Category, Rule } from "../oracle/rule.ts";
import type { Token } from "../oracle/tokens.ts";
import { memoized } from "../text/memoized.ts";

export interface Vocabulary {
  /** The words of every template that the grammar can reach. */
  readonly words: ReadonlySet<string>;
  /** Whether a word is one of those with some ending, or a number, a type or the like. */
  readonly knows: (word: string) => boolean;
}

export const vocabularyOf = memoized(({ rules }: Grammar): Vocabulary => {
  const words = new Set<string>();
  const seen = new Set<Category<unknown>>();
  const visit = ({ literals, slots }: Rule): void => {
    for (const word of literals
      .join(" ")
      .toLowerCase()
      .match(/[a-z']{3,}/g) ?? [])
      words.add(word);
    for (const slot of slots.filter((each) => !seen.has(each))) {
      seen.add(slot);
      slot.own?.().forEach(visit);
    }
  };
  rules.forEach(visit);
  const tokenOf = (word: string): Token => ({ word, text: word, at: 0, end: word.length });
  // A category that takes any word at all tells nothing.
  const scanners = [...seen].flatMap(({ starts }) => (starts && !starts(tokenOf("zzz")) ? starts : []));
  const knows = (written: string): boolean => {
    const word = written.toLowerCase().replace(/'s?$/, "");
    const forms = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
    const token = tokenOf(word);
    return word.length < 3 || forms.some((form) => words.has(form)) || scanners.some((starts) => starts(token));
  };
  return { words, knows };
});
