/** Which words of a paragraph to mark, where reading stopped. */
import type { Grammar } from "../oracle/grammar.ts";
import { vocabularyOf } from "./vocabulary.ts";

export interface Marked {
  readonly words: string;
  readonly column: number;
}

/** The whole words of `text` that `corrected` changes. */
function changedIn(text: string, corrected: string): Marked {
  const [old, now] = [text, corrected].map((each) => each.split(/(?<=[\s,.:])|(?=[\s,.:])/));
  const first = old?.findIndex((part, at) => part !== now?.[at]) ?? 0;
  const last = old?.findLastIndex((part, at) => part !== now?.at(at - old.length)) ?? 0;
  return { words: old?.slice(first, last + 1).join("") ?? "", column: old?.slice(0, first).join("").length ?? 0 };
}

/**
 * What the `suggestion` corrects. Without one, the sentence from `column` to its last word that the grammar does not
 * have, or to its end if it has them all.
 */
export function wordsAtFault(
  text: string,
  column: number,
  suggestion: string | undefined,
  names: readonly string[],
  grammar: Grammar,
): Marked {
  if (suggestion) return changedIn(text, suggestion);
  const rest = /^.*?(?=\.(?: |$)|$)/m.exec(text.slice(column))?.[0] ?? "";
  const { knows } = vocabularyOf(grammar);
  const isInName = (word: string): boolean => names.some((name) => name.includes(word.replace(/'s?$/, "")));
  const last = [...rest.matchAll(/(?<![{\p{L}])\p{L}[\p{L}'-]*/gu)].findLast(
    ([word]) => !knows(word) && !isInName(word),
  );
  return { words: last ? rest.slice(0, last.index + last[0].length) : rest, column };
}
