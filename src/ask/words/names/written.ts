/** The words of a question as they were written, before any is read. */

import { IDLE, OWN_VIEW_TAGS, SPELLINGS, TAGS } from "../idle.ts";
import type { Vocabulary } from "../vocabulary.ts";

export interface Place {
  readonly at: number;
  readonly end: number;
}

export interface Word extends Place {
  readonly text: string;
  readonly isKnown: boolean;
  /** It is known only as one of the words that are dropped, so the grammar could not read it. */
  readonly isIdle: boolean;
  /** It has a capital that the start of a sentence does not explain. */
  readonly isCapitalised: boolean;
}

const WORD = /[\p{L}\p{M}\d_]+(?:(?:-|'(?!s\b))[\p{L}\p{M}\d]+)*/gu;
const IDLE_WORDS: ReadonlySet<string> = new Set([...IDLE, ...TAGS, ...OWN_VIEW_TAGS].flat());

/** Any word can name a kind of counter. */
const namesCounter = (word: string, rest: string): boolean =>
  /^[a-z]/.test(word) && rest.startsWith(" counter") && !/^ counter(\p{L}{2}|s? (it|th|my|an? |[A-Z]))/u.test(rest);

export function wordsIn(text: string, vocabulary: Vocabulary): Word[] {
  const withoutSymbols = text.replace(/\{[^{}]{1,9}\}/g, (symbol) => " ".repeat(symbol.length));
  return [...withoutSymbols.matchAll(WORD)].map(({ 0: word, index: at }) => {
    const [end, lower] = [at + word.length, word.toLowerCase()];
    return {
      text: word,
      at,
      end,
      isKnown:
        /^\d+[a-z]{0,2}$/.test(lower) ||
        SPELLINGS.has(lower) ||
        IDLE_WORDS.has(lower) ||
        namesCounter(word, text.slice(end, end + 20)) ||
        vocabulary.has(lower),
      isIdle: IDLE_WORDS.has(lower) && !SPELLINGS.has(lower) && !vocabulary.has(lower),
      isCapitalised:
        /^\p{Lu}/u.test(word) &&
        !/^I('|$)/.test(word) &&
        !/(^|[.?!]\s+)[("]?$/.test(text.slice(Math.max(0, at - 6), at)),
    };
  });
}

export const overlap = (one: Place, other: Place): boolean => one.at < other.end && other.at < one.end;
