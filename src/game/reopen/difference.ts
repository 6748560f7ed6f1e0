import type { SavedGame } from "../saved.ts";
import type { ExplainedEvent } from "../told.ts";
import { landmarksIn, takerOf } from "./landmarks.ts";

export interface Difference {
  /** How many of the stored events come before it. */
  readonly after: number;
  readonly message: string;
}

const quoted = (event: ExplainedEvent | undefined): string =>
  event ? `“${event.text}” (turn ${event.turn})` : "nothing more";

/** `now` are the events of the game as it is played today, as far as it could be. */
export function firstDifference(
  { events, board }: Pick<SavedGame, "events" | "board">,
  now: readonly ExplainedEvent[],
): Difference {
  const players = board.players.map(({ name }) => name);
  const firstLacking = (some: readonly ExplainedEvent[], others: readonly ExplainedEvent[]): number => {
    const take = takerOf(landmarksIn(others, players));
    const at = some.findIndex((event) => !landmarksIn([event], players).every(take));
    return at < 0 ? some.length : at;
  };
  const [lost, added] = [firstLacking(events, now), firstLacking(now, events)];
  const is = now[added];
  // An event that now takes in more, as a search that finds more does, has lost no landmark. It stands where the new one does.
  let shared = landmarksIn(now.slice(0, added), players).length;
  const grown = events.slice(0, lost).findIndex((event) => {
    const isReached = shared <= 0;
    shared -= landmarksIn([event], players).length;
    return isReached && event.turn === is?.turn && event.step === is.step && event.rules[0] === is.rules[0];
  });
  const after = grown < 0 ? lost : grown;
  const was = events[after];
  if (is) return { after, message: `Event ${after + 1} was ${quoted(was)}, and is now ${quoted(is)}.` };
  if (was) return { after, message: `Event ${after + 1} was ${quoted(was)}, which no longer happens.` };
  return { after, message: "The main events are the same, but the last position is not." };
}
