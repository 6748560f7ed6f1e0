import type { Condition } from "./condition.ts";
import type { Node, NoFields } from "./node.ts";
import type { Pattern } from "./pattern.ts";
import type { Selector } from "./selector.ts";

/** A number that each object or player has. */
export interface MeasureKinds {
  power: NoFields;
  toughness: NoFields;
  manaValue: NoFields;
  loyaltyNumber: NoFields;
  /** How many colours it has. */
  colors: NoFields;
  life: NoFields;
  startingLife: NoFields;
  /** Counters of one kind, or of all kinds. */
  counters: { counter?: string };
}

export type Measure<K extends keyof MeasureKinds = keyof MeasureKinds> = Node<MeasureKinds, K>;

/** Those that reach back further than the last turn know only of attacks, blocks and damage. */
export type LongPeriod = "this game" | "since your last turn" | "since your last upkeep" | "during your last combat";

export type Period = "this turn" | "last turn" | "this combat" | LongPeriod;

export interface AmountKinds {
  /** The X that was announced (107.3a, 107.3m). An X that the text defines is a `recalled`, or stands in its place. */
  x: NoFields;
  count: { of: Selector };
  /** "Its power", "the total power of", "the greatest power among". */
  measured: { measure: Measure; of: Selector; take: "total" | "greatest" | "least" };
  /** "That much", "that many": the amount kept under `name`. */
  recalled: { name: string };
  sum: { of: readonly Amount[] };
  product: { of: readonly Amount[] };
  exponential: { base: number; exponent: Amount };
  quotient: { of: Amount; by: number; round: "up" | "down" };
  /** 107.1b: a calculation that comes out below zero counts as zero. */
  atLeastZero: { of: Amount };
  depending: { condition: Condition; ifSo: Amount; otherwise: Amount };
  /**
   * Looks back (608.2i): how many events fit, the total of their amounts ("the life you gained this turn"), the greatest
   * of those, how many different things were their `object`, or the greatest total that any one of these had.
   */
  occurred: { event: Pattern; when: Period; take: "events" | "amount" | "greatest" | "objects" | "most by one" };
}

export type AmountNode<K extends keyof AmountKinds = keyof AmountKinds> = Node<AmountKinds, K>;
export type Amount = number | AmountNode;
