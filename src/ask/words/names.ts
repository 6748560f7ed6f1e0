/** Marks the names of cards and players in a question's text: full names first, then players, then guesses. */

import { SUBTYPES } from "../../ir/subtypes.ts";
import type { NamedCard } from "../meaning.ts";
import { checkTime } from "../time-limit.ts";
import { type CardNames, rankOf } from "./card-names.ts";
import type { Ending } from "./names/endings.ts";
import { isEveryday } from "./names/everyday.ts";
import { fullNameFrom, isBracketed } from "./names/full.ts";
import { guessFromWord, guessFromWords, STAPLE, shortFor, stapleBehind } from "./names/guess.ts";
import { nicknamed } from "./names/nicknames.ts";
import { playersAmong } from "./names/players.ts";
import { overlap, type Place, type Word, wordsIn } from "./names/written.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Mention extends Place {
  readonly card?: NamedCard;
  readonly player?: string;
  readonly ending?: Ending;
  /** The words are ordinary ones too, and are a name only if they can't be read otherwise. */
  readonly isDoubtful?: boolean;
  /** The name was short or misspelt, and the card is a guess that the answer states. */
  readonly isGuess?: boolean;
  /** The other cards that a guess may well mean. */
  readonly rivals?: readonly NamedCard[];
  /** Less likely cards, which are tried only if the story makes no sense with the guess. */
  readonly outsiders?: readonly NamedCard[];
}

const LONGEST_GUESS = 4;
/** No name is cut off at one of these, or runs over the end of a sentence. */
const NO_SHORT_FORM =
  /[.?!]|^\S+'s$|^(a|an|the|my|of|to|and|i|it) | (an?|the|of|to|and|it|i|in|on|my|me|is|for|from|with|still)$/i;

class Marker {
  readonly #text: string;
  readonly #names: CardNames;
  readonly #vocabulary: Vocabulary;
  readonly #words: readonly Word[];
  readonly #found: Mention[] = [];
  /** The full name that starts at each word. */
  readonly #full: readonly (Mention | undefined)[];

  constructor(text: string, names: CardNames, vocabulary: Vocabulary) {
    this.#text = text;
    this.#names = names;
    this.#vocabulary = vocabulary;
    this.#words = wordsIn(text, vocabulary);
    this.#full = this.#words.map((_, index) => fullNameFrom(text, this.#words.slice(index), names));
  }

  #isTaken(place: Place): boolean {
    return this.#found.some((each) => !each.isDoubtful && overlap(each, place));
  }

  get #named(): NamedCard[] {
    return this.#found.flatMap(({ card, isDoubtful }) => (card && !isDoubtful ? card : []));
  }

  /** A judge names the players, and writes cards' names out with their capitals. */
  get #isJudges(): boolean {
    const tellsOfSomeone = /^\p{Lu}.*\. .*\b(s?he|his|her)\b|^\p{Lu}.*\b(s?he|his|her)\b.*\. /u.test(this.#text);
    const hasPlayer = this.#found.some(({ player }) => player) || (tellsOfSomeone && this.#named.length > 0);
    return hasPlayer && !this.#speaksAsPlayer;
  }

  get #speaksAsPlayer(): boolean {
    return /\b(i|my|me|opp|opponent)\b/i.test(this.#text);
  }

  /** "Ada's Bloodghast", from someone who writes names out and never says "I". */
  #ownsCard({ end }: Place): boolean {
    return (
      !this.#speaksAsPlayer &&
      this.#text.startsWith("'s ", end) &&
      this.#full.some((mention) => mention?.at === end + 3)
    );
  }

  #isOneWord({ at, end }: Place): boolean {
    return !/\W/.test(this.#text.slice(at, end));
  }

  /** The longest run of words around that one that is short for a name, or a slip for one. */
  #longGuess(index: number): Mention | undefined {
    for (let size = LONGEST_GUESS; size > 1; size--) {
      for (let from = Math.max(0, index - size + 1); from <= index; from++) {
        const own = this.#words.slice(from, from + size);
        const place = { at: own[0]?.at ?? 0, end: own.at(-1)?.end ?? 0 };
        const written = this.#text.slice(place.at, place.end);
        if (own.length < size || this.#isTaken(place) || NO_SHORT_FORM.test(written)) continue;
        const mayGuess = !this.#isJudges || /^\p{Lu}/u.test(written);
        const guess = shortFor(written, this.#named) ?? (mayGuess && guessFromWords(written, own, this.#names));
        if (guess) return { ...place, ...guess };
      }
    }
    return undefined;
  }

  #nameIn(word: Word, exact: Mention | undefined): Omit<Mention, keyof Place> | undefined {
    const again = shortFor(word.text, this.#named);
    if (exact?.card) {
      // "Sheoldred" is the "Sheoldred, the Apocalypse" that was named, though another card has just that name.
      if (again?.card?.name.startsWith(`${word.text},`) && !isBracketed(this.#text, word.at)) return again;
      const isMeant = isBracketed(this.#text, word.at) || this.#isJudges || exact.ending;
      return isMeant ? exact : (again ?? stapleBehind(exact.card, this.#names) ?? exact);
    }
    if (again) return again;
    const hasCapital = /^\p{Lu}/u.test(word.text);
    if (this.#text[word.at - 1] === '"' && this.#isJudges) return undefined;
    if (hasCapital && this.#isJudges) return { player: word.text };
    if (this.#isJudges) return undefined;
    const guess = guessFromWord(this.#text, word, this.#names);
    // "Wrath" is no slip for "Wraith".
    const isStaple = guess?.card && rankOf(guess.card) <= STAPLE;
    if ((!isStaple || word.text.length >= 8) && !word.isCapitalised && this.#vocabulary.mended(word.text.toLowerCase()))
      return undefined;
    // Whoever writes cards' names out in full and never says "I" has no other use for a capital.
    const isFormal =
      hasCapital && !this.#speaksAsPlayer && (this.#named.length > 0 || /\b(s?he|his|her)\b/.test(this.#text));
    const has = hasCapital && !isEveryday(word.text) && this.#text.startsWith(" has ", word.end);
    const isSomeone = isFormal || has || (word.isCapitalised && this.#found.some(({ player }) => player));
    // Nor does that writer call a card by a piece of a word: "Alice" is no Chalice.
    const isPiece =
      isFormal && guess?.card && (!guess.card.name.includes(word.text.slice(0, 3)) || / s?he /i.test(this.#text));
    return (isPiece ? undefined : guess) ?? (isSomeone ? { player: word.text } : undefined);
  }

  /** "The Warden" is the one that was named in full, whatever other cards have that word for a name. */
  #namedBefore({ at, text, isCapitalised }: Word): ReturnType<typeof shortFor> {
    return isCapitalised && /\b(the|that|those|both) $/i.test(this.#text.slice(0, at))
      ? shortFor(text, this.#namedUpTo(at))
      : undefined;
  }

  #namedUpTo(at: number): NamedCard[] {
    return this.#found.flatMap(({ card, end, isDoubtful }) => (card && !isDoubtful && end < at ? card : []));
  }

  #mentionAt(word: Word, index: number, full: Mention | undefined): Mention | undefined {
    const place = { at: word.at, end: word.end };
    const before =
      this.#words[index + 1]?.isCapitalised && this.#text[word.end] === " " ? undefined : this.#namedBefore(word);
    // To a judge, "the Anthem" is the card, where "the Angel" may be any of that type.
    const isTerm = SUBTYPES.has(word.text.replace(/s$/, "")) || /^(Ring|Command|Monarch|Initiative)/.test(word.text);
    if (before) return { ...place, ...before, isDoubtful: word.isKnown && !word.isIdle && (isTerm || !this.#isJudges) };
    const exact = full?.end === word.end ? full : undefined;
    if (word.isKnown) {
      const again = word.isCapitalised ? shortFor(word.text, this.#named) : undefined;
      const isCreature =
        exact?.card?.printed.type_line?.match(/^(?!Token).*Creature/) &&
        word.isCapitalised &&
        SUBTYPES.has(word.text.replace(/s$/, ""));
      // A judge who "controls a Juggernaut" means the card, and not any creature of that type.
      if (
        exact &&
        isCreature &&
        this.#isJudges &&
        /\b(controls|casts|with|targeting|and) (an? |two |three |their )?$/.test(this.#text.slice(0, word.at)) &&
        !/^ (token|creature|card|spell|permanent)/.test(this.#text.slice(word.end))
      )
        return { ...exact, isDoubtful: false };
      // A player may share a name with a planeswalker whom no card of the question is.
      const isNamesake =
        word.text !== "Will" &&
        SUBTYPES.get(word.text)?.includes("Planeswalker") &&
        this.#isJudges &&
        !again &&
        !/\b(an?|the|their|'s) $/.test(this.#text.slice(0, word.at));
      return isNamesake
        ? { ...place, player: word.text }
        : (exact ?? (again && { ...place, ...again, isDoubtful: true }));
    }
    const long = exact && this.#isJudges ? undefined : this.#longGuess(index);
    const short = long ? undefined : this.#nameIn(word, exact);
    return long ?? (short && { ...place, ...short });
  }

  #markNicknames(): void {
    for (const [index, { at, end, isKnown }] of this.#words.entries())
      for (const place of [
        { at, end: this.#words[index + 1]?.end ?? end },
        { at, end },
      ]) {
        const written = this.#text.slice(at, place.end);
        const isFree = !(isKnown && place.end === end) && !this.#isTaken(place) && !shortFor(written, this.#named);
        const found = isFree ? nicknamed(written, this.#names) : undefined;
        if (found) this.#found.push({ ...place, ...found, isGuess: true });
      }
  }

  mentions(): Mention[] {
    const [words, found] = [this.#words, this.#found];
    const full = this.#full;
    // Where two names overlap, the longer is meant.
    for (const mention of full.filter((each) => each !== undefined).sort((a, b) => b.end - b.at - (a.end - a.at)))
      if (!this.#isOneWord(mention) && !this.#isTaken(mention)) found.push(mention);
    const isShortened = ({ at, end }: Place): boolean =>
      words.some((word) => word.at === at + "the ".length && word.end === end && this.#namedBefore(word));
    for (const mention of found.filter(isShortened)) found.splice(found.indexOf(mention), 1);
    const free = words.filter((word) => !this.#isTaken(word));
    // "Can Muldrotha cast it from my graveyard?"
    const isLegend = ({ text }: Word): boolean =>
      /^\p{Lu}/u.test(text) &&
      this.#names
        .shortened(text)
        .some(
          (card) =>
            card.name.startsWith(`${text},`) &&
            rankOf(card) <=
              (this.#speaksAsPlayer
                ? Infinity
                : /\b(he|she|his|her|their)\b/i.test(this.#text) && found.length > 0
                  ? 0
                  : 2 * STAPLE),
        );
    found.push(
      ...playersAmong(
        this.#text,
        free.filter((word) => word.isKnown || !isLegend(word)),
        (word) => full[words.indexOf(word)] !== undefined,
      ),
    );
    // Someone who has a card is a player, and then so are the others, wherever they stand.
    const isOwner = (word: Word): boolean =>
      /^\p{Lu}/u.test(word.text) &&
      !word.isKnown &&
      !this.#isTaken(word) &&
      !full[words.indexOf(word)] &&
      this.#ownsCard(word) &&
      !shortFor(word.text, this.#named);
    found.push(...free.filter(isOwner).map(({ at, end, text: player }) => ({ at, end, player })));
    if (!this.#isJudges) this.#markNicknames();
    for (const [index, word] of words.entries()) {
      checkTime();
      const mention = this.#isTaken(word) ? undefined : this.#mentionAt(word, index, full[index]);
      if (mention) found.push(mention);
    }
    const isSmall = ({ at }: Place): boolean => /\p{Ll}/u.test(this.#text.charAt(at));
    // Whoever gives names their capitals means a keyword by "persist" or "battle cry".
    const names = found.filter((each) => each.card && !each.isDoubtful && !(isSmall(each) && this.#isOneWord(each)));
    const hasCapitals = this.#isJudges && names.length > 0 && !names.some(isSmall);
    return found
      .filter(
        (each) =>
          !(each.isDoubtful && this.#isTaken(each)) &&
          !(hasCapitals && isSmall(each) && !isBracketed(this.#text, each.at)),
      )
      .sort((a, b) => a.at - b.at);
  }
}

export function mentionsIn(text: string, names: CardNames, vocabulary: Vocabulary): Mention[] {
  return new Marker(text, names, vocabulary).mentions();
}
