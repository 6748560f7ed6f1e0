import type { Text } from "../oracle/declarations.ts";
import type { DeclaredKeyword, KeywordFacts } from "../oracle/keywords.ts";
import * as mechanics from "./mechanics.ts";

const isKeyword = (text: Text): text is DeclaredKeyword => "name" in text;
export const keywordsIn = (text: Text): DeclaredKeyword[] =>
  isKeyword(text) ? [text] : text.flatMap((part) => ("declares" in part ? [] : keywordsIn(part)));
const declared = keywordsIn(Object.values(mechanics));

/** Every keyword ability that a mechanic declares, by its name. The first declaration of a name counts. */
export const KEYWORDS: ReadonlyMap<string, DeclaredKeyword> = new Map(
  declared.toReversed().map((keyword) => [keyword.name, keyword]),
);

/** The names of the keywords that declare this fact. */
export const keywordsWith = (fact: keyof KeywordFacts): string[] =>
  [...KEYWORDS.values()]
    .filter((keyword) => keyword[fact])
    .map(({ name }) => name)
    .sort();
