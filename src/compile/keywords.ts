import type { KeywordName } from "../ir/ability.ts";
import { words } from "../oracle/combinators.ts";
import type { Text } from "../oracle/declarations.ts";
import type { DeclaredKeyword, KeywordFacts } from "../oracle/keywords.ts";
import type { Category } from "../oracle/rule.ts";
import { flatten } from "./language.ts";
import * as mechanics from "./mechanics.ts";

export const keywordsIn = (text: Text): DeclaredKeyword[] =>
  flatten(text).filter((part) => part.declares === "keyword");
const declared = keywordsIn(Object.values(mechanics));

/** Every keyword ability that a mechanic declares, by its name. The first declaration of a name counts. */
export const KEYWORDS: ReadonlyMap<string, DeclaredKeyword> = new Map(
  declared.toReversed().map((keyword) => [keyword.name, keyword]),
);

/** The names of the keywords that declare this fact. */
export const keywordsWith = (fact: keyof KeywordFacts): KeywordName[] =>
  [...KEYWORDS.values()]
    .filter((keyword) => keyword[fact])
    .map(({ name }) => name)
    .sort();

/** Reads the name of any keyword that declares this fact. */
export const keywordWith = (fact: keyof KeywordFacts): Category<KeywordName> =>
  words(Object.fromEntries(keywordsWith(fact).map((name) => [name, name])));
