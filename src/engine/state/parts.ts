/** The parts of the state that a write can touch, as bits. What is cached is kept until a part that it read changes. */
import type { Zone } from "../../ir/terms.ts";

export type Aspects = number;

/** The step, and whose turn it is. */
export const TURN = 1 << 0;
/** What has happened this turn, but for the `ROUTINE`. */
export const HISTORY = 1 << 1;
export const TAPPED = 1 << 2;
export const POOL = 1 << 3;
/** Life, and a player's counters. */
export const LIFE = 1 << 4;
export const DAMAGE = 1 << 5;
/** What mechanics note on the game, a player or an object, but for the next two. */
export const MARKS = 1 << 6;
/** Marks that only keep track of the turn, on which no state-based action turns. */
export const TURN_MARKS = 1 << 7;
/** What attacks and what blocks. */
export const COMBAT = 1 << 8;
/** The objects off the battlefield that have no ability at work where they are. */
export const STACK = 1 << 9;
const HANDS = 1 << 10;
const GRAVEYARDS = 1 << 11;
const ELSEWHERE = 1 << 12;
export const CARDS = STACK | HANDS | GRAVEYARDS | ELSEWHERE;
/** 302.6 */
export const SICKNESS = 1 << 13;
/** The history of steps, of tapping, and of making and spending mana. */
export const ROUTINE = 1 << 14;
/** Objects that come in and that no effect's description fits. */
export const BYSTANDERS = 1 << 15;
/** Anything else. Every view reads it. */
export const BOARD = 1 << 16;
export const EVERYTHING = (1 << 17) - 1;

export function aspectOf(zone: Zone): Aspects {
  if (zone === "battlefield") return BOARD;
  return zone === "stack" ? STACK : zone === "hand" ? HANDS : zone === "graveyard" ? GRAVEYARDS : ELSEWHERE;
}
