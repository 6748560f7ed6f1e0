import { abilityWordLength } from "../ir/ability-words.ts";
import { type Definition, hasNewWords, type NewWords } from "../ir/new-words.ts";
import type { NewSubtype } from "../ir/subtypes.ts";
import { formsOf } from "./inflection.ts";
import type { Token } from "./tokens.ts";
import { wordsOf } from "./tokens.ts";

/** What every form of a subtype has: a plural may change the last two letters, as "Fungi" does. */
const stemOf = ({ name }: NewSubtype): string => name.toLowerCase().slice(0, Math.max(2, name.length - 2));

/** False only if none of the words is in the text. */
export function mayHaveNewWords(
  text: string,
  { subtypes, abilityWords, keywords = [], tokenCards = [], definitions = [] }: NewWords,
): boolean {
  const names = [...tokenCards, ...definitions].map(({ name }) => name.toLowerCase().replace(/ .*/, ""));
  return [...subtypes.map(stemOf), ...abilityWords, ...keywords, ...names].some((word) =>
    text.toLowerCase().includes(word),
  );
}

/** An action's first word is a verb, which may be in the third person. */
const startsDefined = (tokens: readonly Token[], { name, of }: Definition): boolean =>
  wordsOf(name).every((word, at) =>
    (at === 0 && of === "action" ? formsOf(word).present : [word]).includes(tokens[at]?.word ?? ""),
  );

/** `source` is the text that the tokens come from. */
export function markNewWords(tokens: readonly Token[], source: string, words: NewWords): readonly Token[] {
  if (!hasNewWords(words)) return tokens;
  return tokens.map((token, index): Token => {
    const newSubtypes = words.subtypes.filter((subtype) => token.word.includes(stemOf(subtype)));
    const marked = newSubtypes.length > 0 ? { ...token, newSubtypes } : token;
    const rest = source.slice(token.at);
    const tokenCard = words.tokenCards?.find(({ name }) => rest.startsWith(`${name} token`));
    if (tokenCard) return { ...marked, tokenCard };
    const definition = words.definitions?.find((each) => startsDefined(tokens.slice(index), each));
    if (definition) return { ...marked, definition };
    if (abilityWordLength(rest, words.abilityWords)) return { ...marked, startsAbilityWord: true };
    return abilityWordLength(rest, words.keywords ?? []) ? { ...marked, startsKeyword: true } : marked;
  });
}

/** The new subtype of which a token is `form`. */
export const newSubtypeIn = ({ word, newSubtypes }: Token, form: (name: string) => string): NewSubtype | undefined =>
  newSubtypes?.find(({ name }) => form(name.toLowerCase()) === word);
