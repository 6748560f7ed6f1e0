/** Names, types and text. */

import { closest } from "../../../cards/closest.ts";
import { normalizeName } from "../../../cards/normalize-name.ts";
import { SUBTYPES } from "../../../ir/subtypes.ts";
import { CARD_TYPES, SUPERTYPES } from "../../../ir/terms.ts";
import { foldName, foldText } from "../../index/fold.ts";
import { all, type Context, type Matcher, noting, type Operator, where } from "../matcher.ts";
import type { Term } from "../parse.ts";
import { QueryError } from "../query-error.ts";
import { regexTest } from "../regex/regex.ts";

function textTest(term: Term, context: Context): (folded: string) => boolean {
  if (term.isRegex) return regexTest(term, context);
  const words = foldText(term.value).replace(/\s+/g, " ");
  return (text) => text.includes(words);
}

export const name: Operator = (term, context) => {
  const words = foldName(term.value);
  if (term.isRegex || words === "") {
    const test = textTest(term, context);
    return where("name", (printed) => test(foldText(printed).replaceAll(" // ", "\n")) || test(foldText(printed)));
  }
  const phrase = `${/^\s/.test(term.value) ? " " : ""}${words}${/\s$/.test(term.value) ? " " : ""}`;
  return where("foldedName", (folded) => folded.includes(phrase));
};

/** The whole name, or one face's. Punctuation is forgiven unless it is all there is. */
export function named(value: string): Matcher {
  const words = foldName(value);
  if (words === "") return where("name", (printed) => normalizeName(printed) === normalizeName(value));
  return all([
    where("foldedName", (folded) => folded.includes(words)),
    where("foldedName", (folded) => folded.split("\n").some((form) => [form, ...form.split(" // ")].includes(words))),
  ]);
}

const WHOLE_TYPES = new Set(["plane", ...Array.from(SUBTYPES.keys(), foldText)]);

/** For the subtypes of new sets. The start of a card type or supertype keeps meaning that, as in `t:legend`. */
function isSubtypeIn(lines: readonly string[], word: string): boolean {
  if (word.includes(" ") || [...CARD_TYPES, ...SUPERTYPES].some((each) => foldText(each).startsWith(word)))
    return false;
  const subtypesOf = (face: string): string[] => face.split(" — ")[1]?.split(" ") ?? [];
  return lines.some((line) => foldText(line).split(" // ").flatMap(subtypesOf).includes(word));
}

/** Part of a word will do, unless it is a type itself: `t:orc` is not for sorceries, nor `t:rat` for Pirates. */
export const type: Operator = (term, context) => {
  if (term.isRegex) {
    const test = regexTest(term, context);
    return where("typeLine", (line) => test(foldText(line).replaceAll(" // ", "\n")));
  }
  const words = foldText(term.value).replace(/ -+ /g, " — ");
  return async (rows, column) => {
    const isWhole = WHOLE_TYPES.has(words) || isSubtypeIn((await column("typeLine")).values, words);
    const test = (line: string): boolean => {
      const folded = foldText(line);
      if (isWhole) return folded.includes(words) && ` ${folded} `.includes(` ${words} `);
      return folded.includes(words) || (words.includes(" ") && folded.replaceAll(" — ", " ").includes(words));
    };
    const note = (lines: readonly string[]): string =>
      unheardOf(`the type "${term.value}"`, words, lines.join(" ").split(" "));
    return noting(context, "typeLine", test, note)(rows, column);
  };
};

export const oracle: Operator = (term, context) =>
  where(term.value.includes("~") ? "selfText" : "text", textTest(term, context));

export const fullOracle: Operator = (term, context) =>
  where(term.value.includes("~") ? "fullSelfText" : "fullText", textTest(term, context));

export const flavor: Operator = (term, context) => {
  context.printings.areUseful = true;
  const matcher = where("flavor", textTest(term, context));
  return async (rows, column) => {
    if ((await column("flavor")).values.some(Boolean)) return matcher(rows, column);
    const problem = `"${term.keyword}:" can't be answered: the imported cards have no flavour text. "judgecall data update" gets it.`;
    throw new QueryError(context.query, { start: term.start, end: term.valueStart }, problem);
  };
};

export const ruling: Operator = (term, context) => where("rulings", textTest(term, context));

export const keyword: Operator = ({ value }, context) => {
  const words = foldName(value, "").replaceAll(" ", "");
  const known = new Map<string, boolean>();
  const isIt = (candidate: string): boolean => {
    const verdict = known.get(candidate) ?? foldName(candidate, "").replaceAll(" ", "") === words;
    known.set(candidate, verdict);
    return verdict;
  };
  return noting(
    context,
    "keywords",
    (keywords) => keywords.some(isIt),
    (lists) => unheardOf(`the keyword "${value}"`, value, lists.flat()),
  );
};

export function unheardOf(what: string, word: string, candidates: Iterable<string>): string {
  const [likeliest] = closest(word, candidates);
  return `No card has ${what}.${likeliest ? ` Did you mean "${likeliest}"?` : ""}`;
}
