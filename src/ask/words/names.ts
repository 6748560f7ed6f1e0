/** Marks the names of cards and players in a question's text. */

import { distance } from "fastest-levenshtein";
import { bare } from "../../cards/closest.ts";
import { Standing, standing } from "../../cards/standing.ts";
import type { NamedCard } from "../meaning.ts";
import { checkTime } from "../time-limit.ts";
import type { CardNames } from "./card-names.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Mention {
  readonly at: number;
  readonly end: number;
  readonly card?: NamedCard;
  readonly player?: string;
  readonly isPlural?: boolean;
  /** The words are ordinary ones too, and are a name only if they can't be read otherwise. */
  readonly isDoubtful?: boolean;
  /** The name was short or misspelt, and the card is a guess that the answer states. */
  readonly isGuess?: boolean;
}

interface Word {
  readonly text: string;
  readonly at: number;
  readonly end: number;
  readonly isKnown: boolean;
  /** It has a capital that the start of a sentence does not explain. */
  readonly isCapitalised: boolean;
}

const WORD = /[\p{L}\p{M}\d_]+(?:(?:-|'(?!s\b))[\p{L}\p{M}\d]+)*/gu;
const LONGEST_NAME = 14;
const LONGEST_GUESS = 4;
/** Only players do these, so the word before one is a player's name. */
const PLAYERS_DO =
  /^(?:(?:, | and |, and )\p{Lu}\p{L}+)* (?:then |also |both |each |now )?(?:controls?|casts?|owns?|plays|activates?|(?:attacks?|blocks?|responds?) with|chooses|wants|would like|is at|are playing|passes|has \w+ (?:life|cards)|'s (?:turn|upkeep|hand|graveyard))\b/u;

/** What else may stand before those. */
const NO_NAME = /^(i|you|he|she|it|we|they|who|then|and|opponent|opp|player|everyone|can|could|does|do|to)$/i;

function wordsIn(text: string, vocabulary: Vocabulary): Word[] {
  const withoutSymbols = text.replace(/\{[^{}]{1,9}\}/g, (symbol) => " ".repeat(symbol.length));
  return [...withoutSymbols.matchAll(WORD)].map(({ 0: word, index: at }) => ({
    text: word,
    at,
    end: at + word.length,
    isKnown:
      /^\d+$/.test(word) ||
      (/^[a-z]/.test(word) &&
        text.startsWith(" counter", at + word.length) &&
        !/^ counters? (it|th|my|[A-Z])/.test(text.slice(at + word.length))) ||
      vocabulary.has(word.toLowerCase()),
    isCapitalised:
      /^\p{Lu}/u.test(word) && word !== "I" && !/(^|[.?!]\s+)[("]?$/.test(text.slice(Math.max(0, at - 6), at)),
  }));
}

function singulars(words: string): string[] {
  return [
    words.replace(/s$/, ""),
    words.replace(/es$/, ""),
    words.replace(/ies$/, "y"),
    words.replace(/ves$/, "f"),
  ].filter((form) => form !== words);
}

function lookUp(written: string, find: (words: string) => NamedCard | undefined): Pick<Mention, "card" | "isPlural"> {
  const card = find(written);
  if (card) return { card };
  for (const form of written.endsWith("'s") ? [] : singulars(written)) {
    const one = find(form);
    if (one) return { card: one, isPlural: true };
  }
  return {};
}

/** The longest full name that starts at that word. */
function fullName(text: string, words: readonly Word[], from: number, names: CardNames): Mention | undefined {
  const at = words[from]?.at ?? 0;
  let found: Mention | undefined;
  for (const [offset, word] of words.slice(from, from + LONGEST_NAME).entries()) {
    const own = words.slice(from, from + offset + 1);
    const ends = text.startsWith("'s", word.end) ? [word.end, word.end + 2] : [word.end];
    for (const end of ends) {
      const written = text.slice(at, end);
      const { card, isPlural } = lookUp(written, (form) => names.exact(form));
      if (!card || (/[.?!] /.test(written) && !/[.?!] /.test(card.name))) continue;
      const isPlain = own.every(({ isKnown }) => isKnown) || (own.length === 1 && !/^\p{Lu}/u.test(written));
      const isMarked = text.startsWith("[[", at - 2) || own.some(({ isCapitalised }) => isCapitalised);
      if (
        (isPlain || own.length === 1) &&
        !text.startsWith("[[", at - 2) &&
        standing(card.printed) !== Standing.tournament
      )
        continue;
      const last = card.name.endsWith("!") && text[end] === "!" ? end + 1 : end;
      found = {
        at,
        end: last,
        card,
        isPlural,
        isDoubtful: own.every(({ isKnown }) => isKnown) && (!isMarked || own.length === 1),
      };
    }
    if (!ends.some((end) => names.goesOn(text.slice(at, end)))) break;
  }
  return found;
}

/** "Ulamog" or "the Archon", for a card that the question names in full. */
function shortFor(written: string, named: readonly NamedCard[]): NamedCard | undefined {
  const key = bare(written);
  const isPart = (name: string): boolean =>
    ` ${name} `.includes(` ${key} `) || (key.length > 5 && distance(name, key) <= 1);
  const fitting = new Map(named.filter(({ name }) => isPart(bare(name))).map((card) => [card.name, card]));
  return fitting.size === 1 ? [...fitting.values()][0] : undefined;
}

export function mentionsIn(text: string, names: CardNames, vocabulary: Vocabulary): Mention[] {
  const words = wordsIn(text, vocabulary);
  const found: Mention[] = [];
  const isTaken = ({ at, end }: Pick<Word, "at" | "end">): boolean =>
    found.some((each) => !each.isDoubtful && each.at < end && at < each.end);
  const full = words.map((_, index) => fullName(text, words, index, names));
  // Where two names overlap, the longer is meant.
  for (const mention of full.filter((each) => each !== undefined).sort((a, b) => b.end - b.at - (a.end - a.at))) {
    const isOneWord = !/\W/.test(text.slice(mention.at, mention.end));
    if (!isOneWord && !isTaken(mention)) found.push(mention);
  }
  const isName = (word: Word): boolean => /^\p{Lu}/u.test(word.text) && (word.isCapitalised || !word.isKnown);
  const acts = (word: Word): boolean => PLAYERS_DO.test(text.slice(word.end, word.end + 80).replace(/^'s/, " 's"));
  const free = words.filter((word) => !isTaken(word));
  const players = new Set(
    free
      .filter((word) => /^\p{Lu}/u.test(word.text) && !NO_NAME.test(word.text) && acts(word))
      .map((word) => word.text),
  );
  for (const word of free) {
    const isArticle = word.text === "A" && !word.isCapitalised && !acts(word);
    const alone = full[words.indexOf(word)];
    if (players.has(word.text) && !isArticle) found.push({ at: word.at, end: word.end, player: word.text });
    else if (alone?.end === word.end) found.push(alone);
  }
  const named = found.flatMap(({ card, isDoubtful }) => (card && !isDoubtful ? card : []));
  const speaksAsPlayer = /\b(i|my|me|opponent)\b/i.test(text);

  /** The longest run of words around an unknown one that is short for a name, or a slip for one. */
  function guess(index: number): Mention | undefined {
    for (let size = LONGEST_GUESS; size >= 1; size--) {
      for (let from = Math.max(0, index - size + 1); from <= index; from++) {
        const [first, last] = [words[from], words[from + size - 1]];
        if (!first || !last || isTaken({ at: first.at, end: last.end })) continue;
        const place = { at: first.at, end: last.end };
        const written = text.slice(place.at, place.end);
        if (/[.?!]/.test(written) || (size > 1 && /^(a|an|the|my|of|to|and) | (a|the|of|to|and)$/i.test(written)))
          continue;
        const again = lookUp(written, (form) => shortFor(form, named));
        if (again.card) return { ...place, ...again };
        if (size === 1 && isName(first) && (players.size > 0 || (!speaksAsPlayer && named.length > 0)))
          return { ...place, player: written };
        if (size === 1 && !isName(first) && vocabulary.mended(written.toLowerCase())) return undefined;
        // Someone who writes names out with their capitals does not mean one by an ordinary word.
        if (players.size > 0 && !speaksAsPlayer && !isName(first)) continue;
        const short = lookUp(written, (form) => names.shortened(form));
        const near = short.card ? short : { card: names.misspelt(written) };
        if (near.card) return { ...place, ...near, isGuess: true };
      }
    }
    return undefined;
  }

  for (const [index, word] of words.entries()) {
    checkTime();
    if (isTaken(word)) continue;
    const again = word.isKnown && word.isCapitalised ? shortFor(word.text, named) : undefined;
    const mention = word.isKnown
      ? again && { at: word.at, end: word.end, card: again, isDoubtful: true }
      : guess(index);
    if (mention) found.push(mention);
    if (mention?.card && mention.isGuess) named.push(mention.card);
  }
  return found.filter((each) => !each.isDoubtful || !isTaken(each)).sort((a, b) => a.at - b.at);
}
