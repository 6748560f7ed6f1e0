/** Plays a saved game again under today's rules, and compares. */

import type { Stop } from "./asked.ts";
import { boardOf } from "./board.ts";
import { type Match, prepareMatch, UnsupportedCards } from "./match.ts";
import { unpack } from "./packed.ts";
import type { Difference } from "./reopen/difference.ts";
import { reopen } from "./reopen/reopen.ts";
import { eventsOf, type SavedGame } from "./saved.ts";
import type { MatchSetup } from "./setup.ts";
import type { Board, ExplainedEvent } from "./told.ts";

export interface Replay {
  readonly seed: number;
  /** As they were stored if there is a `difference`, and otherwise as they are told today. */
  readonly events: readonly ExplainedEvent[];
  readonly board: Board;
  readonly stop?: Stop;
  readonly difference?: Difference;
}

/** New words or new questions in the same game are no difference. */
export function replay(saved: SavedGame, prepare: (setup: MatchSetup) => Match = prepareMatch): Replay {
  const { seed, starter, events, board, stop } = saved;
  const stored = (difference: Difference): Replay => ({ seed, events, board, stop, difference });
  let match: Match;
  try {
    match = prepare(unpack(saved.match));
  } catch (error) {
    if (!(error instanceof UnsupportedCards)) throw error;
    return stored({ after: 0, message: `These cards are no longer supported: ${error.cards.join("; ")}.` });
  }
  const { position, difference } = reopen({ match, deal: { seed, starter }, reader: "all" }, saved);
  if (difference) return stored(difference);
  return { seed, events: eventsOf(position), board: boardOf(position.game), stop: position.stop ?? stop };
}
