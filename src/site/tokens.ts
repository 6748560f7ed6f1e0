/** The creature tokens that cards create, for completing a token's description. */
import type { PrintedCard } from "../cards/printed.ts";
import { nameWords } from "./pieces.ts";

/** Only those that the sentence describes whole: one with a name or a quoted ability is left out. */
const CREATED =
  /(\d+\/\d+ (?:(?:white|blue|black|red|green|colorless|and),? )+)((?:[A-Z][\w'-]* )+)((?:enchantment |artifact )*)creature tokens?( with [a-z ,]+?)?(?=\.(?! (?:It has|They have))|, (?:where|then)| (?:for each|if|unless|instead|equal) | that's| that are)/g;
const MOST_OFFERED = 4;

/** Such as "Soldier token, 1/1 white with lifelink". Each is there as often as the card creates it. */
export function tokensCreatedBy(card: PrintedCard): string[] {
  const text = (card.card_faces ?? [card]).map(({ oracle_text }) => oracle_text).join("\n");
  return Array.from(
    text.matchAll(CREATED),
    ([, looks = "", subtypes, types, abilities = ""]) => `${subtypes}${types}token, ${looks.trim()}${abilities}`,
  );
}

/** The usual one first. Part of a word could begin many a card's name, so one word must be whole. */
export function tokensFor(typed: string, tokens: readonly string[]): string[] {
  const wordsOf = (text: string): string[] => nameWords(text.replace(/(\d)\/(?=\d)/g, "$1by"));
  const wanted = wordsOf(typed).filter((word) => word !== "creature");
  const fitting = tokens.filter((token) => {
    const words = wordsOf(token);
    const telling = words.filter((word, at) => at <= words.indexOf("token") || /\dby/.test(word));
    const has = (each: string): boolean => words.some((word) => word.startsWith(each) || `${word}s` === each);
    return wanted.every(has) && telling.some((word) => wanted.includes(word) || wanted.includes(`${word}s`));
  });
  return fitting.slice(0, MOST_OFFERED);
}
