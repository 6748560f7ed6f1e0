import { distance } from "fastest-levenshtein";
import { bare, closest, LONGEST_NAME, MOST_SLIPS, withFewestSlips } from "../../cards/closest.ts";
import { nameClaims } from "../../cards/name-index.ts";
import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { withoutRebalanced } from "../../cards/rebalanced.ts";
import { Standing, standing } from "../../cards/standing.ts";
import { UserError } from "../../text/user-error.ts";

export type Found =
  /** `guessed` if the name was only a part of the card's, or a slip for it. */
  | { readonly card: PrintedCard; readonly guessed: boolean }
  /** The names that may be meant, the likeliest first, and how many `more` there are. None if nothing is like it. */
  | { readonly candidates: readonly string[]; readonly more: number };

const MOST_LISTED = 20;
/** Of more names than this, the rest are counted and not read. */
const MOST_READ = 400;

const byFame = (a: PrintedCard, b: PrintedCard): number =>
  standing(a) - standing(b) ||
  (a.edhrec_rank ?? Number.MAX_SAFE_INTEGER) - (b.edhrec_rank ?? Number.MAX_SAFE_INTEGER) ||
  (a.name < b.name ? -1 : 1);

/** The names that fit in the first of these ways in which any does: but for punctuation, by their start, by a slip, by some words, by slips in those. */
function namesLike(name: string, names: readonly string[]): readonly string[] {
  const typed = bare(name);
  const plain = names.map(bare);
  const where = (test: (each: string) => boolean): string[] => names.filter((_, at) => test(plain[at] ?? ""));
  const joined = typed.replaceAll(" ", "");
  const words = typed.split(" ");
  const hasWords = (each: string): boolean => words.every((word) => ` ${each}`.includes(` ${word}`));
  const holding = (): string[] => where((each) => each.includes(typed) && ` ${each} `.includes(` ${typed} `));
  const slips = (): string[] =>
    closest(
      name,
      where((each) => Math.abs(each.length - typed.length) <= MOST_SLIPS && distance(each, typed) <= MOST_SLIPS),
      MOST_LISTED,
      0,
    );
  const ways = [
    () => where((each) => each[0] === joined[0] && each.replaceAll(" ", "") === joined),
    () => {
      const starting = where((each) => each.startsWith(typed));
      // If "bolt" is ambiguous anyway, Lightning Bolt is among the candidates.
      return starting.length > 2 ? [...new Set([...starting, ...holding()])] : starting;
    },
    // Whole words of one name are not taken for a slip for another.
    () => (holding().length > 0 ? [...holding(), ...slips()] : []),
    slips,
    () => where(hasWords),
    () => withFewestSlips(names, typed, bare),
  ];
  for (const way of typed === "" ? [] : ways) {
    const found = way();
    if (found.length > 0) return found;
  }
  return [];
}

/** Finds a card by its name or a face's, by a part of a name that only one has, or through a slip. */
export function findCard(name: string, cards: CardSource): Found {
  if (name.length > LONGEST_NAME) return { candidates: [], more: 0 };
  const exact = cards.find(name);
  if (exact) return { card: exact, guessed: false };
  const names = cards.names?.() ?? [...cards.all()].flatMap(nameClaims).map((claim) => claim.name);
  const like = namesLike(name, withoutRebalanced(names, name));
  const all = [...new Set(like.slice(0, MOST_READ).flatMap((each) => cards.find(each) ?? []))].sort(byFame);
  // A token or an emblem that is named after a card does not make the card's name ambiguous.
  const real = all.filter((card) => standing(card) < Standing.token);
  const meant = real.length > 0 ? real : all;
  if (meant[0] && meant.length === 1) return { card: meant[0], guessed: true };
  const candidates = meant.slice(0, MOST_LISTED).map((card) => card.name);
  return { candidates, more: meant.length - candidates.length + Math.max(0, like.length - MOST_READ) };
}

/** Like `findCard`, but a name that finds no one card is the user's to mend. */
export function requireCard(name: string, cards: CardSource): { card: PrintedCard; guessed: boolean } {
  const found = findCard(name, cards);
  if ("card" in found) return found;
  const shown = JSON.stringify(name.slice(0, LONGEST_NAME));
  const { candidates, more } = found;
  if (candidates.length === 0) throw new UserError(`No card is named ${shown}. ${cards.howToGetMore ?? ""}`.trim());
  const rest = more > 0 ? [`and ${more} more. Type more of the name.`] : [];
  throw new UserError([`${shown} could be any of these cards:`, ...candidates, ...rest].join("\n  "));
}
