/** Which card a short or misspelt name means, by how much each that fits is played. */

import { distance } from "fastest-levenshtein";
import { bare } from "../../../cards/closest.ts";
import type { NamedCard } from "../../meaning.ts";
import { typeLineOf } from "../../story/discourse.ts";
import { type CardNames, rankOf } from "../card-names.ts";
import type { Mention } from "../names.ts";
import { type Inflected, inflectionsOf } from "./endings.ts";
import { followsCasting, isEveryday } from "./everyday.ts";
import type { Word } from "./written.ts";

/** Ranks by play in Commander. One plain word stands only for a well-known card, and a piece of a word for a staple. */
const WELL_KNOWN = 5000;
export const STAPLE = 600;
/** A card whose rank is within this factor of the likeliest's may as well be meant. */
const AS_LIKELY = 2;
const MOST_OUTSIDERS = 2;
const SHORTEST_PIECE = 4;
const SHORTEST_COINED = 6;
const MOST_COINED = 3;

type Guess = Pick<Mention, "card" | "ending" | "isGuess" | "rivals" | "outsiders">;

const within = (rank: number, cards: readonly NamedCard[]): NamedCard[] => cards.filter((card) => rankOf(card) <= rank);

const isLand = (card: NamedCard): boolean => typeLineOf(card).includes("Land");

/** Lands are in far more decks than questions. */
const oddsAgainst = (card: NamedCard): number => rankOf(card) * (isLand(card) ? 5 : 1);

function likeliest(fitting: readonly Inflected[]): Guess | undefined {
  const [best, ...others] = fitting.toSorted((a, b) => oddsAgainst(a.card) - oddsAgainst(b.card));
  if (!best) return undefined;
  const rivals = others.flatMap(({ card }) =>
    card.printed !== best.card.printed && oddsAgainst(card) <= AS_LIKELY * oddsAgainst(best.card) ? card : [],
  );
  const outsiders = others
    .flatMap(({ card }) => (card.printed === best.card.printed ? [] : card))
    .slice(0, MOST_OUTSIDERS);
  return { ...best, isGuess: true, rivals, outsiders };
}

/** "Ulamog" or "the Archon", for a card that the question has named already. */
export function shortFor(written: string, named: readonly NamedCard[]): Inflected | undefined {
  return inflectionsOf(written, (form) => {
    const key = bare(form);
    const isPiece = key.length >= SHORTEST_PIECE && form === form.toLowerCase() && !isEveryday(key);
    const isPart = (name: string): boolean =>
      ` ${name} `.includes(` ${key} `) ||
      (isPiece && `${name} `.includes(`${key} `)) ||
      (key.length > 5 && distance(name, key) <= 1);
    const fitting = new Map(named.filter(({ name }) => isPart(bare(name))).map((card) => [card.name, card]));
    return fitting.size === 1 ? [...fitting.values()] : [];
  })[0];
}

const isOwnName = (word: string, { name }: NamedCard): boolean => bare(name.split(",")[0] ?? "") === bare(word);

/**
 * A legend goes by its own name, however little it is played: "Zada", for "Zada, Hedron Grinder". The names of lands are
 * mostly common nouns, so one such word stands for a staple at most.
 */
function goesBy(word: string, card: NamedCard): boolean {
  if (isOwnName(word, card)) return true;
  return rankOf(card) <= (isLand(card) ? STAPLE : WELL_KNOWN);
}

/** A long word that starts or ends the name of one creature, or of very few, was made up for it: "Murktide". */
function coined(word: string, names: CardNames): NamedCard[] {
  const all = word.length < SHORTEST_COINED ? [] : names.shortened(word);
  const isOwn = (card: NamedCard): boolean =>
    typeLineOf(card).includes("Creature") &&
    (bare(card.name).startsWith(bare(word)) || word.length >= SHORTEST_COINED + 2);
  return all.length <= MOST_COINED ? all.filter(isOwn) : [];
}

export function guessFromWord(text: string, word: Word, names: CardNames): Guess | undefined {
  const isMarked = word.isCapitalised || followsCasting(text, word.at) || text.startsWith("[[", word.at - 2);
  if (isEveryday(word.text) && !isMarked) return undefined;
  const guess = (find: (form: string) => readonly NamedCard[]): Guess | undefined =>
    likeliest(inflectionsOf(word.text, find));
  const isInitials = /^[A-Za-z]{3,5}$/.test(word.text) && /^.+[A-Z]|^[^aeiouy]+$/.test(word.text);
  return (
    (isInitials ? likeliest(within(WELL_KNOWN, names.withInitials(word.text)).map((card) => ({ card }))) : undefined) ??
    guess((form) => {
      const all = names.shortened(form).filter((card) => isMarked || goesBy(form, card));
      // "Yawgmoth" is the legend, and not a card that is named after him.
      const isLegend = all.some((card) => isOwnName(form, card) && rankOf(card) <= WELL_KNOWN);
      const isNamedAfter = (card: NamedCard): boolean => card.name.toLowerCase().startsWith(`${form.toLowerCase()}'s `);
      return all.filter((card) => !isNamedAfter(card) && (!isLegend || bare(card.name).startsWith(bare(form))));
    }) ??
    guess((form) =>
      form.length < SHORTEST_PIECE ? [] : within(STAPLE, names.withPiece(form)).filter((card) => goesBy(form, card)),
    ) ??
    guess((form) => coined(form, names)) ??
    likeliest(names.misspelt(word.text).flatMap((card) => (isMarked || rankOf(card) <= WELL_KNOWN ? { card } : [])))
  );
}

export function guessFromWords(written: string, words: readonly Word[], names: CardNames): Guess | undefined {
  if (words.every((word) => !word.isCapitalised && (word.isKnown || isEveryday(word.text)))) return undefined;
  const endsPlainly = words.at(-1)?.isKnown && words.length > 2;
  return (
    inflectionsOf(written, (form) => names.renamed(form))[0] ??
    likeliest(inflectionsOf(written, (form) => names.shortened(form))) ??
    likeliest(inflectionsOf(written, (form) => (endsPlainly ? [] : within(WELL_KNOWN, names.abbreviated(form))))) ??
    likeliest(names.misspelt(written).map((card) => ({ card })))
  );
}

/** "Tithe" is a card, but a player who types that word most likely means a staple that has it in its name. */
export function stapleBehind(card: NamedCard, names: CardNames): Guess | undefined {
  const others = within(Math.min(STAPLE, rankOf(card) / 3), names.shortened(card.name)).filter(
    ({ name }) => rankOf(card) > WELL_KNOWN || name.startsWith(`${card.name},`),
  );
  const guess = likeliest(others.map((other) => ({ card: other })));
  return guess && { ...guess, rivals: [...(guess.rivals ?? []), card] };
}
