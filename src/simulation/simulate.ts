/** Hands the games of a plan out in batches, and adds up what comes back. */
import type { Bot } from "../game/bot.ts";
import { type Batch, type BatchResult, type Failure, type KeptGame, type Plan, playBatch } from "./batch.ts";
import { addTally, emptyTally, type Tally } from "./tally.ts";

/** Where batches are played: here, in threads, or on other machines. */
export interface Players {
  /** How many batches to keep under way. It may change as workers come and go. */
  readonly width: number;
  play(batch: Batch): Promise<BatchResult>;
}

export interface ClosablePlayers extends Players {
  close(): Promise<void>;
  /** The processor time that was spent outside this process. */
  readonly remoteCpuSeconds?: number;
}

export interface Progress {
  /** After each batch. */
  onProgress?(tally: Tally): void;
  onFailure?(failure: Failure): void;
  onKept?(game: KeptGame): void;
  /** In no fixed order. */
  onGame?(index: number, firstSeatWon: boolean | null): void;
  /** Ends the simulation at once, with the games that are in. */
  readonly signal?: AbortSignal;
}

/** Past this many, failed games are counted but not saved: a deck that always loops would fill the disk. */
const MOST_SAVED = 100;
/** Long enough to make handing out cheap, and short enough for the progress to be smooth. */
const BATCH_MILLISECONDS = 200;

/** On this thread, with a pause before each batch so that signals and messages are heard. */
export function playersHere(own: readonly Bot[] = []): Players {
  return { width: 1, play: (batch) => new Promise((resolve) => setTimeout(resolve)).then(() => playBatch(batch, own)) };
}

export const HERE: Players = playersHere();

export function simulate(plan: Plan, games: number, players: Players, progress: Progress = {}): Promise<Tally> {
  const { signal } = progress;
  const tally = emptyTally(plan.match.seats.length);
  let [next, underWay, size, saved, ended] = [0, 0, 1, 0, false];
  return new Promise((resolve, reject) => {
    const end = (): void => {
      ended = true;
      signal?.removeEventListener("abort", end);
      resolve(tally);
    };
    const fail = (error: unknown): void => {
      reject(error);
      end();
    };
    const take = ({ first }: Batch, { tally: more, failures, kept, firstSeatWon, milliseconds }: BatchResult): void => {
      if (ended) return;
      underWay -= 1;
      addTally(tally, more);
      size = Math.min(size * 4, Math.ceil((BATCH_MILLISECONDS * more.games) / Math.max(1, milliseconds)));
      for (const failure of failures) {
        const isKept = failure.saved !== undefined && saved < MOST_SAVED;
        if (isKept) saved += 1;
        progress.onFailure?.(isKept ? failure : { ...failure, saved: undefined });
      }
      for (const game of kept) progress.onKept?.(game);
      for (const [at, hasWon] of firstSeatWon.entries()) progress.onGame?.(first + at, hasWon);
      progress.onProgress?.(tally);
      handOut();
    };
    const handOut = (): void => {
      while (!ended && next < games && underWay < players.width) {
        const count = Math.min(size, Math.ceil((games - next) / players.width));
        const batch = { plan, first: next, count, toSave: MOST_SAVED - saved };
        next += count;
        underWay += 1;
        players
          .play(batch)
          .then((result) => take(batch, result))
          .catch(fail);
      }
      if (underWay === 0) end();
    };
    signal?.addEventListener("abort", end);
    if (signal?.aborted) end();
    handOut();
  });
}
