/** The game as it was at each event, for someone who asks afterwards why an ability did nothing. */
import { memoized } from "../../text/memoized.ts";
import type { Appearances } from "../characteristics/view.ts";
import type { GameEvent } from "../events/event.ts";
import type { Explanation } from "../explanation.ts";
import { forkGame, type Game } from "../game.ts";

export interface Moment {
  readonly game: Game;
  readonly events: readonly GameEvent[];
  /** How objects looked just before the events. Absent where they are only proposed. */
  readonly before?: Appearances;
}

interface Kept extends Moment {
  /** How many sentences had been said, and the last. If that has gone, its action was undone. */
  readonly told: number;
  readonly last: string | undefined;
}

/** Over all the copies of one game, which comes to 16 MB. */
const MOST_OBJECTS = 2_000_000;

const recordOf = memoized((_log: Explanation): { moments: Kept[]; objects: number } => ({ moments: [], objects: 0 }));

export function keepMoment(game: Game, events: readonly GameEvent[], before?: Appearances): void {
  const { log } = game;
  if (!log || log.reader !== null) return;
  const record = recordOf(log);
  record.objects += game.state.objects.length;
  if (record.objects > MOST_OBJECTS) return;
  const { entries } = log;
  record.moments.push({ game: forkGame(game), events, before, told: entries.length, last: entries.at(-1)?.text });
}

/** The earliest first. They are not `complete` for a game that was too long to keep. */
export function momentsOf({ log }: Game): { moments: readonly Moment[]; complete: boolean } {
  if (!log) return { moments: [], complete: false };
  const { moments, objects } = recordOf(log);
  return {
    moments: moments.filter(({ told, last }) => log.entries[told - 1]?.text === last),
    complete: objects <= MOST_OBJECTS,
  };
}
