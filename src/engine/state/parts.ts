import type { Zone } from "../../ir/terms.ts";

/**
 * A set of the parts of the state, as bits. A write says which parts it touches and a cache which it read, and the cache
 * is dropped where the two meet. Test sets only for meeting, and never take a complement: see `newPart`.
 */
export type StateParts = number;

const BITS = 30;
let partsSoFar = 0;

/** There can be any number. Past the last bit, parts share one, which costs only a cache that is dropped needlessly. */
const newPart = (): StateParts => 1 << (partsSoFar++ % BITS);

export const EVERYTHING: StateParts = 2 ** BITS - 1;

/** The step, and whose turn it is. */
export const TURN = newPart();
/** This turn's events, except those of `ROUTINE_HISTORY`. */
export const HISTORY = newPart();
/** The history of steps, of tapping, and of making and spending mana. */
export const ROUTINE_HISTORY = newPart();
export const TAPPED = newPart();
export const POOL = newPart();
/** Life, and a player's counters. */
export const LIFE = newPart();
export const DAMAGE = newPart();
/** What mechanics note on the game, a player or an object, except `TURN_MARKS` and `COMBAT`. */
export const MARKS = newPart();
/** Marks that only keep track of the turn, and that no state-based action reads. */
export const TURN_MARKS = newPart();
/** What attacks and what blocks. */
export const COMBAT = newPart();
/** 302.6 */
export const SICKNESS = newPart();
/** These four are the objects off the battlefield that have no ability at work where they are. */
export const STACK = newPart();
export const HANDS = newPart();
export const GRAVEYARDS = newPart();
export const OTHER_ZONES = newPart();
export const CARDS: StateParts = STACK | HANDS | GRAVEYARDS | OTHER_ZONES;
/** The arrival of an object that no effect's filter fits. */
export const ARRIVALS = newPart();
/** Everything else: which permanents and effects there are, and what they are. Every view reads it. */
export const BOARD = newPart();

export function partOfZone(zone: Zone): StateParts {
  if (zone === "battlefield") return BOARD;
  return zone === "stack" ? STACK : zone === "hand" ? HANDS : zone === "graveyard" ? GRAVEYARDS : OTHER_ZONES;
}
