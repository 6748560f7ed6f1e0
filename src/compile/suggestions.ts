/** Corrections for the usual slips in the text of a card of one's own. */

import { closest } from "../cards/closest.ts";
import type { Grammar } from "../oracle/grammar.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** Symbols that were written without their braces. */
const SYMBOLS: readonly (readonly [RegExp, string])[] = [
  [/(?<=^|, )(?:Tap|T)(?=[:,])/g, "{T}"],
  [/(?<=^|, )Untap(?=[:,])/g, "{Q}"],
];
const BARE_MANA = /(?<![\w{+/-])(?:\d+[WUBRGC]*|X?[WUBRGC]+)(?=[:,.]|$)/g;
const inBraces = (mana: string): string => mana.replace(/\d+|[A-Z]/g, "{$&}");

function* corrections(text: string, word: string, column: number, grammar: Grammar): Generator<string> {
  const tapped = SYMBOLS.reduce((sofar, [written, symbol]) => sofar.replace(written, symbol), text);
  yield tapped;
  yield tapped.replace(BARE_MANA, inBraces);
  const known = vocabularyOf(grammar).words;
  if (word.length < 3 || known.has(word.toLowerCase())) return;
  for (const near of closest(word.toLowerCase(), known)) {
    const spelled = /^[A-Z]/.test(word) ? near.charAt(0).toUpperCase() + near.slice(1) : near;
    yield text.slice(0, column) + spelled + text.slice(column + word.length);
  }
}

/** The paragraph with a slip corrected, if that makes it readable. Reading stopped at `column`. */
export function suggestionFor(
  text: string,
  column: number,
  grammar: Grammar,
  isReadable: (text: string) => boolean,
): string | undefined {
  const word = /^[A-Za-z']*/.exec(text.slice(column))?.[0] ?? "";
  for (const corrected of corrections(text, word, column, grammar))
    if (corrected !== text && isReadable(corrected)) return corrected;
  return undefined;
}
