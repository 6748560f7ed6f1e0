/** Plays a saved game again under today's rules, and compares. */

import type { Stop } from "./asked.ts";
import { boardOf } from "./board.ts";
import { prepareMatch, UnsupportedCards } from "./match.ts";
import { unpack } from "./packed.ts";
import { beginAsFarAsFits, eventsOf, type SavedGame } from "./saved.ts";
import type { Board, ExplainedEvent } from "./told.ts";

export interface Difference {
  /** How many of the events come before it. */
  readonly after: number;
  readonly message: string;
}

export interface Replay {
  readonly seed: number;
  /** As they were stored if there is a `difference`, and otherwise as they are told today. */
  readonly events: readonly ExplainedEvent[];
  readonly board: Board;
  readonly stop?: Stop;
  readonly difference?: Difference;
}

const quoted = (event: ExplainedEvent | undefined): string =>
  event ? `“${event.text}” (turn ${event.turn})` : "nothing more";

/** New words for the same game are no difference: all the answers must fit, and lead to the same position. */
export function replay(saved: SavedGame): Replay {
  const { seed, starter, answers, events, board, stop } = saved;
  const stored = (after: number, message: string): Replay => ({
    seed,
    events,
    board,
    stop,
    difference: { after, message },
  });
  let played: ReturnType<typeof beginAsFarAsFits>;
  try {
    played = beginAsFarAsFits(
      { match: prepareMatch(unpack(saved.match)), deal: { seed, starter }, reader: "all" },
      answers,
    );
  } catch (error) {
    if (!(error instanceof UnsupportedCards)) throw error;
    return stored(0, `These cards are no longer supported: ${error.cards.join("; ")}.`);
  }
  const { position, misfit } = played;
  const now = { events: eventsOf(position), board: boardOf(position.game) };
  if (!misfit && sameBoard(now.board, board)) return { seed, ...now, stop: position.stop ?? stop };
  const differing = now.events.findIndex((event, at) => event.text !== events[at]?.text);
  const after = differing < 0 ? now.events.length : differing;
  if (differing < 0 && misfit) return stored(after, misfit);
  if (!events[after] && !now.events[after])
    return stored(after, "The events are the same, but the last position is not.");
  return stored(after, `Event ${after + 1} was ${quoted(events[after])}, and is now ${quoted(now.events[after])}.`);
}

function sameBoard(one: Board, other: Board): boolean {
  const inOrder = (_key: string, value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort())
      : value;
  return JSON.stringify(one, inOrder) === JSON.stringify(other, inOrder);
}
