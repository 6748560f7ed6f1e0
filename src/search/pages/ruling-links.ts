import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { Standing, standing } from "../../cards/standing.ts";
import { SUBTYPES } from "../../ir/subtypes.ts";
import { parentOf } from "../../rules/edition.ts";
import { memoized } from "../../text/memoized.ts";
import { numberLinks, withoutOverlaps } from "./links.ts";
import type { Link } from "./page.ts";
import { stemsOf } from "./rule-words.ts";
import { isTitle, type RulesText } from "./rules-text.ts";

export type CardNames = Pick<CardSource, "find">;

const LONGEST_NAME = 9;
const WORD = /[\p{L}\d][\p{L}\p{M}\d]*(?:[-'’](?!s\b)[\p{L}\d]+)*/gu;
const straight = (text: string): string => text.replaceAll("’", "'");
const namesOf = (card: PrintedCard): string[] => [card.name, ...(card.card_faces ?? []).map(({ name }) => name)];

/**
 * The names of cards, spelt as printed. One word is taken for a name only where nothing else explains its capital: it
 * does not open a sentence or a quotation, is no subtype, and has no other capitalized word beside it.
 */
function nameLinks(text: string, cards: CardNames): Link[] {
  const words = [...text.matchAll(WORD)].map(({ 0: word, index }) => ({
    word,
    start: index,
    end: index + word.length,
  }));
  const links: Link[] = [];
  for (const [first, { word, start }] of words.entries()) {
    if (!/^\p{Lu}/u.test(word) || start < (links.at(-1)?.end ?? 0)) continue;
    for (const last of words.slice(first, first + LONGEST_NAME).reverse()) {
      if (!/^[\p{Lu}\d]/u.test(last.word)) continue;
      const name = straight(text.slice(start, last.end));
      const card = cards.find(name);
      if (!card || standing(card) > Standing.casual || !namesOf(card).includes(name)) continue;
      const isExplained =
        /(?:^|[.!?:—•][)"”]?\s+|\}, |["“('‘]|\p{Lu}\p{L}*(?: of| the| of the)? )$/u.test(
          text.slice(Math.max(0, start - 30), start),
        ) ||
        /^(?: of| the| of the| to)? \p{Lu}|^ (?:ability|set|release|block)\b/u.test(text.slice(last.end)) ||
        SUBTYPES.has(name);
      if (last.start > start || !isExplained) links.push({ start, end: last.end, to: "card", target: card.name });
      break;
    }
  }
  return links;
}

/** Keyword actions whose words are in nearly every ruling, or more often mean something else. */
const EVERYDAY =
  /^(?:activate|attach|cast|counter|create|destroy|discard|double|triple|exchange|exile|play|reveal|sacrifice|search|shuffle|tap and untap|assemble|abandon|learn|support|heal|convert|visit|solved)$/;

/** Keywords that are also common words. They are linked only on a card that has them in its own text. */
const COMMON =
  /^(?:enchant|reach|recover|assist|escape|gift|partner|increment|encore|storm|echo|discover|plot|training|epic|absorb|offering|station|exhaust|max speed|adapt|suspect|endure|craft|champion|haunt|shadow|fear|backup|prototype|surge|emerge)$/;

const keywordsOf = memoized((rules: RulesText): { pattern: RegExp; numbers: ReadonlyMap<string, string> } => {
  const titles = [...rules.under("701"), ...rules.under("702")].filter(isTitle);
  const numbers = new Map(
    titles
      .filter(({ text }) => !EVERYDAY.test(text.toLowerCase()))
      .flatMap(({ text, number }) =>
        text.split(" and ").map((word) => [straight(word).toLowerCase().replace(/!$/, ""), number] as const),
      )
      .filter(([word]) => /^[a-z' -]+$/.test(word)),
  );
  const words = [...numbers.keys()].sort((a, b) => b.length - a.length);
  return { pattern: new RegExp(`(?<![\\w-])(?:${words.join("|") || "(?!)"})(?![\\w-])`, "gi"), numbers };
});

/** Each keyword, where it is first mentioned. */
function keywordLinks(text: string, card: PrintedCard, rules: RulesText, taken: readonly Link[]): Link[] {
  const { pattern, numbers } = keywordsOf(rules);
  const ownText = [card, ...(card.card_faces ?? [])].map((face) => face.oracle_text?.toLowerCase() ?? "").join("\n");
  const links = new Map<string, Link>();
  for (const { 0: found, index: start } of straight(text).matchAll(pattern)) {
    const word = found.toLowerCase();
    const target = numbers.get(word);
    const end = start + found.length;
    if (!target || links.has(target) || (COMMON.test(word) && !ownText.includes(word))) continue;
    // Within a sentence, a keyword has no capital.
    const isName = found !== word && /[\p{L},] $/u.test(text.slice(0, start));
    if (isName || taken.some((link) => link.start < end && start < link.end)) continue;
    links.set(target, { start, end, to: "rule", target });
  }
  return [...links.values()];
}

const tellingWords = (text: string): Set<string> =>
  new Set(stemsOf(text.replace(/\b(?:\w{1,3}|that|with|have|more|than|this|your)\b/gi, " ")));

/**
 * A ruling cites the edition of its own day. Where it has hardly a word in common with the subrule that has its
 * number now, the letters have shifted, and the link goes to the rule above.
 */
function citedThen(link: Link, text: string, rules: RulesText): Link {
  const words = tellingWords(text);
  const shared = [...tellingWords(rules.rule(link.target)?.text ?? "")].filter((word) => words.has(word));
  return shared.length >= 2 || !/[a-z]$/.test(link.target)
    ? link
    : { ...link, target: parentOf(link.target) ?? link.target };
}

/** A name that is also a term of the game, such as Two-Headed Giant, is taken for the term. */
function termLink(link: Link, words: string, rules: RulesText): Link[] {
  const entry = rules.entry(words) ?? rules.entry(`${words} variant`);
  if (!entry) return [link];
  const [defining] = words.includes(" ") ? numberLinks(entry.text, rules) : [];
  return defining ? [{ ...link, to: "rule", target: defining.target }] : [];
}

/** The rule numbers, keywords and other cards that a ruling on `card` mentions. */
export function rulingLinks(text: string, card: PrintedCard, cards?: CardNames, rules?: RulesText): Link[] {
  const wordsAt = ({ start, end }: Link): string => straight(text.slice(start, end));
  const names = cards ? nameLinks(text, cards) : [];
  // A legend's rulings call it by a short name, which may be another card's.
  const others = names.filter((link) => link.target !== card.name && !card.name.includes(wordsAt(link)));
  if (!rules) return others;
  return withoutOverlaps([
    ...numberLinks(text, rules).map((link) => citedThen(link, text, rules)),
    ...others.flatMap((link) => termLink(link, wordsAt(link), rules)),
    ...keywordLinks(text, card, rules, names),
  ]);
}
