/** The parts of the state that a write can touch, as bits. What is cached is kept until a part that it read changes. */
export type Aspects = number;

/** The step, and whose turn it is. */
export const TURN = 1;
export const HISTORY = 2;
export const TAPPED = 4;
export const POOL = 8;
/** Life, and a player's counters. */
export const LIFE = 16;
export const DAMAGE = 32;
/** What mechanics note on the game, a player or an object. */
export const MARKS = 64;
/** Objects off the battlefield, the stack among them, that have no ability at work there. */
export const CARDS = 128;
/** Anything else. Every view reads it. */
export const BOARD = 256;
/** Summoning sickness, and marks that only keep track of the turn, on which no state-based action turns. */
export const TURN_MARKS = 512;
export const EVERYTHING = 1023;
