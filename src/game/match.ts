/** Who plays what: a match as plain data, and the same with its cards compiled once for many games. */

import type { PrintedCard } from "../cards/printed.ts";
import { compileCard, describeRefusal } from "../compile/compile.ts";
import { newWordsAmong } from "../compile/new-words.ts";
import type { Game } from "../engine/game.ts";
import type { CompiledCard } from "../ir/card.ts";
import type { NewSubtype } from "../ir/subtypes.ts";
import { UserError } from "../text/user-error.ts";
import { compileBlank } from "./blank.ts";
import { goldfishDeck } from "./goldfish.ts";
import {
  type CardCount,
  DEFAULT_LIMITS,
  type GameLimits,
  type MatchSetup,
  MOST_CARDS,
  SEATS,
  type Seat,
} from "./setup.ts";

export interface PreparedSeat {
  readonly name: string;
  readonly goldfish: boolean;
  /** One entry for each copy. */
  readonly library: readonly CompiledCard[];
  readonly commanders: readonly CompiledCard[];
  readonly sideboard: readonly CompiledCard[];
  readonly supplementary: readonly CompiledCard[];
}

export interface Match {
  readonly setup: MatchSetup;
  readonly seats: readonly PreparedSeat[];
  readonly limits: GameLimits;
  /** See the engine's `Game`. */
  readonly usesCaches?: boolean;
  readonly newSubtypes: readonly NewSubtype[];
  /** The game at the end of the set-up's scenario. It is only ever copied. */
  readonly start?: Game;
}

/** Cards that can't be played as they are written. The command line ends with status 3. */
export class UnsupportedCards extends UserError {
  override readonly name: string = "UnsupportedCards";
  readonly cards: readonly string[];

  constructor(reasons: ReadonlyMap<string, string>) {
    const lines = [...reasons].map(([name, reason]) => `  ${name}: ${reason}`);
    super(`These cards are not supported. Take them out, or play them as blanks.\n${lines.join("\n")}`);
    this.cards = [...reasons.keys()];
  }
}

function checkSeats({ format, seats }: MatchSetup): void {
  if (!Object.hasOwn(SEATS, format)) {
    throw new UserError(`There is no format "${format}". The formats are ${Object.keys(SEATS).join(", ")}.`);
  }
  const [least, most] = SEATS[format];
  if (seats.length < least || seats.length > most) {
    const wanted = least === most ? least : `${least} to ${most}`;
    throw new UserError(`The format "${format}" takes ${wanted} players, not ${seats.length}.`);
  }
  const twice = seats.find(({ name }, at) => seats.findIndex((other) => other.name === name) !== at);
  if (twice) throw new UserError(`Two players are called "${twice.name}". Give each a name of their own.`);
}

function checkCounts({ name, main = [], commanders = [], sideboard = [], supplementary = [] }: Seat): void {
  let total = 0;
  for (const { card, count } of [...main, ...commanders, ...sideboard, ...supplementary]) {
    if (!Number.isSafeInteger(count) || count < 0)
      throw new UserError(`${name} has ${count} copies of ${card.name}. A count is a whole number.`);
    total += count;
  }
  if (total > MOST_CARDS) throw new UserError(`${name} has ${total} cards, which is past the limit of ${MOST_CARDS}.`);
}

function limitsOf({ limits = {} }: MatchSetup): GameLimits {
  const limit = (name: keyof GameLimits): number => {
    const value = limits[name] ?? DEFAULT_LIMITS[name];
    if (Number.isSafeInteger(value) && value > 0) return value;
    throw new UserError(`The limit of ${name} is ${value}. It must be a whole number above 0.`);
  };
  return { turns: limit("turns"), events: limit("events"), answers: limit("answers") };
}

/** Checks a set-up and compiles its cards. It throws `UserError`, or `UnsupportedCards` with all their names. */
export function prepareMatch(setup: MatchSetup): Match {
  checkSeats(setup);
  const lists = setup.seats.flatMap(({ main = [], commanders = [], sideboard = [] }) => [commanders, main, sideboard]);
  const newWords = newWordsAmong(lists.flat().map(({ card }) => card));
  const unsupported = new Map<string, string>();
  const compiled = (card: PrintedCard, blank = false): CompiledCard | undefined => {
    const result = blank ? compileBlank(card) : compileCard(card, newWords);
    if (result.ok) return result.card;
    unsupported.set(card.name, result.refusals.map(describeRefusal).join("; "));
    return undefined;
  };
  const copies = (list: readonly CardCount[] = []): CompiledCard[] =>
    list.flatMap(({ card, count, blank }) => {
      const one = compiled(card, blank);
      return one ? Array.from({ length: count }, () => one) : [];
    });
  const seats = setup.seats.map((seat): PreparedSeat => {
    checkCounts(seat);
    const { name, goldfish = false } = seat;
    const commanders = copies(seat.commanders);
    if (commanders.length > 0 && setup.format !== "commander")
      throw new UserError(`${name} has a commander, but the format is "${setup.format}". Use the format "commander".`);
    const library = copies(goldfish && !seat.main ? goldfishDeck(setup.format) : seat.main);
    return {
      name,
      goldfish,
      library,
      commanders,
      sideboard: copies(seat.sideboard),
      supplementary: copies(seat.supplementary),
    };
  });
  if (unsupported.size > 0) throw new UnsupportedCards(unsupported);
  return { setup, seats, limits: limitsOf(setup), newSubtypes: newWords.subtypes };
}
