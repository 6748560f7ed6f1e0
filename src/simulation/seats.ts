/** Deck lists as the players of a match. */
import type { CardSource } from "../cards/printed.ts";
import { countCards, type Deck, type DeckEntry } from "../decks/deck.ts";
import { deckFormatNamed } from "../decks/formats.ts";
import { isCard } from "../decks/printed-facts.ts";
import { describeUnknown, unknownCards } from "../decks/summary.ts";
import type { CardCount, GameFormat, Seat } from "../game/setup.ts";
import { UserError } from "../text/user-error.ts";
import { unsupportedCards } from "./deck-report.ts";

/** With `blanks`, an unsupported card is played as a blank. Of the sideboard only a companion comes along. */
export function seatOf(name: string, deck: Deck, cards: CardSource, blanks = false): Seat {
  const companion = deck.sideboard
    .filter((entry) => entry.name === deck.companion)
    .map((entry) => ({ ...entry, count: 1 }));
  const entries = [...deck.commander, ...deck.main, ...companion, ...(deck.supplementary ?? [])];
  const unknown = unknownCards(entries, cards);
  if (unknown.length > 0) {
    const lines = unknown.map((card) => `  ${describeUnknown(card)}`);
    throw new UserError(
      [`The deck of ${name} has unknown cards.`, ...lines, cards.howToGetMore ?? "Check their spelling."].join("\n"),
    );
  }
  const tokens = entries.flatMap(({ name }) => cards.find(name) ?? []).filter((card) => !isCard(card));
  if (tokens.length > 0)
    throw new UserError(
      `The deck of ${name} has tokens or the like, which are no cards. Take out ${tokens.map((token) => token.name).join("; ")}.`,
    );
  if (countCards(deck.main) === 0) throw new UserError(`The deck of ${name} has no cards in its main deck.`);
  const unsupported = blanks ? unsupportedCards(entries, cards) : undefined;
  const counts = (list: readonly DeckEntry[]): CardCount[] =>
    list.flatMap((entry) => {
      const card = cards.find(entry.name);
      return card ? [{ card, count: entry.count, ...(unsupported?.has(entry.name) && { blank: true }) }] : [];
    });
  return {
    name,
    main: counts(deck.main),
    commanders: counts(deck.commander),
    sideboard: counts(companion),
    ...(deck.supplementary && { supplementary: counts(deck.supplementary) }),
  };
}

/** For lists that come from no file. */
export function seatsOf(decks: readonly Deck[], cards: CardSource, blanks?: boolean): Seat[] {
  const names = distinctNames(decks.map(({ name }, at) => name ?? `Deck ${at + 1}`));
  return decks.map((deck, at) => seatOf(names[at] ?? "", deck, cards, blanks));
}

/** An opponent who does nothing. */
export function goldfishFor({ name }: Seat): Seat {
  return { name: name === "Goldfish" ? "Nobody" : "Goldfish", goldfish: true };
}

/** Decks with commanders play Commander. */
export function formatFor(seats: readonly Seat[]): GameFormat {
  const led = seats.find(({ commanders = [] }) => commanders.length > 0);
  if (!led) return seats.length > 2 ? "free-for-all" : "duel";
  const leaderless = seats.find(({ commanders = [], goldfish }) => commanders.length === 0 && !goldfish);
  if (!leaderless) return "commander";
  throw new UserError(
    `${led.name} has a commander and ${leaderless.name} has none. Put each commander under a line "Commander", or name the format.`,
  );
}

/** A sentence for each deck that has fewer cards than the format needs. Such a deck is played, but never in silence. */
export function shortDecks(seats: readonly Seat[], format: GameFormat): string[] {
  const { size } = deckFormatNamed(format === "commander" ? format : "vintage");
  const limited = deckFormatNamed("limited").size;
  const needed =
    format === "commander" ? `Commander needs ${size}` : `a deck needs ${size}, or ${limited} in limited play`;
  return seats.flatMap(({ name, main = [], commanders = [], goldfish }) => {
    const total = countCards([...main, ...commanders]);
    if (goldfish || total >= size || (format !== "commander" && total === limited)) return [];
    return `${name} is too short: it has ${total} ${total === 1 ? "card" : "cards"}, and ${needed}. It is played as it is.`;
  });
}

/** From 0 to 1. */
export function blankShare(seats: readonly Seat[]): number {
  const all = seats.flatMap(({ main = [], commanders = [] }) => [...main, ...commanders]);
  return countCards(all.filter(({ blank }) => blank)) / Math.max(1, countCards(all));
}

export function blankNames(seats: readonly Seat[]): string[] {
  const all = seats.flatMap(({ main = [], commanders = [] }) => [...commanders, ...main]);
  return [...new Set(all.flatMap(({ blank, card }) => (blank ? card.name : [])))];
}

/** The same names, with a number after any that stands twice. */
export function distinctNames(names: readonly string[]): string[] {
  return names.map((name, at) => (names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${at + 1})`));
}
