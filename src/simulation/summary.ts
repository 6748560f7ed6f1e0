/** A tally as rates and means. */

import { type DeckUse, deckUseOf } from "./deck-use.ts";
import { type Rate, rateOf } from "./rate.ts";
import { emptySeatTally } from "./seat-tally.ts";
import type { Tally } from "./tally.ts";

export interface DeckResult extends Rate, DeckUse {
  readonly name: string;
  readonly onPlay: Rate;
  readonly onDraw: Rate;
}

export interface Summary {
  readonly games: number;
  /** By deck. */
  readonly wins: readonly number[];
  readonly draws: number;
  /** Games that crashed or reached a limit. They are in no rate and no mean. */
  readonly errors: number;
  /** Each player's turn counts as one. */
  readonly meanTurns: number;
  readonly meanSpells: number;
  readonly decks: readonly DeckResult[];
  readonly lengths: readonly { readonly turns: number; readonly games: number }[];
}

export function summarize(tally: Tally, names: readonly string[]): Summary {
  const { games, draws, errors } = tally;
  const ended = games - errors;
  const decks = names.map((name, seat): DeckResult => {
    const [wins = 0, started = 0, onPlay = 0] = [tally.wins[seat], tally.started[seat], tally.winsOnPlay[seat]];
    const onDraw = rateOf(wins - onPlay, ended - started);
    const use = deckUseOf(name, tally.seats[seat] ?? emptySeatTally());
    return { name, ...rateOf(wins, ended), onPlay: rateOf(onPlay, started), onDraw, ...use };
  });
  return {
    games,
    wins: [...tally.wins],
    draws,
    errors,
    meanTurns: tally.turns / Math.max(1, ended),
    meanSpells: tally.spells / Math.max(1, ended),
    decks,
    lengths: Object.entries(tally.lengths).map(([turns, count]) => ({ turns: Number(turns), games: count })),
  };
}

export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly games: number;
}

/** At most `most` bins of equal width, from the shortest game to the longest. */
export function histogram(lengths: Summary["lengths"], most = 16): Bin[] {
  const [shortest, longest] = [lengths[0]?.turns, lengths.at(-1)?.turns];
  if (shortest === undefined || longest === undefined) return [];
  // The players take turns, so a bin of odd width above one would favour one of them.
  const least = Math.ceil((longest - shortest + 1) / most);
  const width = least === 1 ? 1 : least + (least % 2);
  return Array.from({ length: Math.floor((longest - shortest) / width) + 1 }, (_, at) => {
    const from = shortest + at * width;
    const inside = lengths.filter(({ turns }) => turns >= from && turns < from + width);
    return { from, to: from + width - 1, games: inside.reduce((sum, { games }) => sum + games, 0) };
  });
}
