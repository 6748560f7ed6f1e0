/** A match as plain data, which can be saved or sent to another thread or machine. */
import type { PrintedCard } from "../cards/printed.ts";

export type GameFormat = "duel" | "free-for-all" | "commander" | "two-headed-giant";

export interface CardCount {
  readonly card: PrintedCard;
  readonly count: number;
  /** Play it with its cost, types, power and toughness, and no abilities. */
  readonly blank?: boolean;
}

export interface Seat {
  readonly name: string;
  readonly main?: readonly CardCount[];
  readonly commanders?: readonly CardCount[];
  /** The cards outside the game, a companion among them. */
  readonly sideboard?: readonly CardCount[];
  /** An Attraction deck (717.2), and sticker sheets, of which three are picked at random (123.2a). */
  readonly supplementary?: readonly CardCount[];
  /** It does nothing and draws no card for its turn. It needs no `main`. */
  readonly goldfish?: boolean;
}

/** A game that passes one of these is stopped. That is never a draw. */
export interface GameLimits {
  readonly turns: number;
  readonly events: number;
  readonly answers: number;
}

export interface MatchSetup {
  readonly format: GameFormat;
  /** In turn order. In Two-Headed Giant the first two are a team. */
  readonly seats: readonly Seat[];
  /** Whether players are asked about mulligans. True by default. */
  readonly mulligans?: boolean;
  /** Whether players are asked how to make a payment that takes more than tapping. Games between bots leave it out. */
  readonly choosesPayments?: boolean;
  /** Whether automatic payments keep the rest of the hand castable. Games that were saved without it replay without it. */
  readonly sparesMana?: boolean;
  readonly limits?: Partial<GameLimits>;
  /** The game starts where this ends, and the seats hold only names. */
  readonly scenario?: { readonly text: string; readonly cards: readonly PrintedCard[] };
}

/** What tells one game of a match from another. */
export interface Deal {
  readonly seed: number;
  /** The seat that goes first. Without it, the seed decides. */
  readonly starter?: number;
}

export const DEFAULT_LIMITS: GameLimits = { turns: 1000, events: 100_000, answers: 200_000 };

/** For one player. */
export const MOST_CARDS = 10_000;

/** The fewest and the most players. */
export const SEATS: Readonly<Record<GameFormat, readonly [number, number]>> = {
  duel: [2, 2],
  "free-for-all": [2, 6],
  commander: [2, 6],
  "two-headed-giant": [4, 4],
};
