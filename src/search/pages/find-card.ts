import { normalizeName } from "../../cards/names.ts";
import type { CardSource, PrintedCard } from "../../cards/printed.ts";
import { UserError } from "../../text/user-error.ts";

export type Found =
  /** `guessed` if the name was only the start of the card's, or a slip for it. */
  | { readonly card: PrintedCard; readonly guessed: boolean }
  /** The names that may be meant, the likeliest first. None if nothing is like it. */
  | { readonly candidates: readonly string[] };

/** No card has a name near this long. */
const LONGEST_NAME = 200;

/** Finds a card by its name or a face's, by the start of a name that only one has, or through a slip. */
export function findCard(name: string, cards: CardSource): Found {
  if (name.length > LONGEST_NAME || normalizeName(name) === "") return { candidates: [] };
  const exact = cards.find(name);
  if (exact) return { card: exact, guessed: false };
  const meant = [...new Set(cards.suggest(name).flatMap((each) => cards.find(each) ?? []))];
  const [only] = meant;
  return only && meant.length === 1 ? { card: only, guessed: true } : { candidates: meant.map((card) => card.name) };
}

/** Like `findCard`, but a name that finds no one card is the user's to mend. */
export function requireCard(name: string, cards: CardSource): { card: PrintedCard; guessed: boolean } {
  const found = findCard(name, cards);
  if ("card" in found) return found;
  const shown = JSON.stringify(name.slice(0, LONGEST_NAME));
  if (found.candidates.length === 0)
    throw new UserError(`No card is named ${shown}. ${cards.howToGetMore ?? ""}`.trim());
  throw new UserError([`${shown} could be any of these cards:`, ...found.candidates].join("\n  "));
}
