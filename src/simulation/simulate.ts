/** Hands the games of a plan out in batches, and adds up what comes back. */
import { type Batch, type BatchResult, type Failure, type Plan, playBatch } from "./batch.ts";
import { addTally, emptyTally, type Tally } from "./tally.ts";

/** Where batches are played: here, in threads, or on other machines. */
export interface Players {
  /** How many batches to keep under way. It may change as workers come and go. */
  readonly width: number;
  play(batch: Batch): Promise<BatchResult>;
}

export interface Progress {
  /** After each batch. */
  onProgress?(tally: Tally): void;
  onFailure?(failure: Failure): void;
  /** Ends the simulation at once, with the games that are in. */
  readonly signal?: AbortSignal;
}

/** Past this many, failed games are counted but not saved: a deck that always loops would fill the disk. */
export const MOST_SAVED = 100;
/** Long enough to make handing out cheap, and short enough for the progress to be smooth. */
const BATCH_MILLISECONDS = 200;

/** On this thread, with a pause before each batch so that signals and messages are heard. */
export const HERE: Players = {
  width: 1,
  play: (batch) => new Promise((resolve) => setTimeout(resolve)).then(() => playBatch(batch)),
};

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
    const take = ({ tally: more, failures, milliseconds }: BatchResult): void => {
      if (ended) return;
      underWay -= 1;
      addTally(tally, more);
      size = Math.min(size * 4, Math.ceil((BATCH_MILLISECONDS * more.games) / Math.max(1, milliseconds)));
      for (const failure of failures) {
        const isKept = failure.saved !== undefined && saved < MOST_SAVED;
        if (isKept) saved += 1;
        progress.onFailure?.(isKept ? failure : { ...failure, saved: undefined });
      }
      progress.onProgress?.(tally);
      handOut();
    };
    const handOut = (): void => {
      while (!ended && next < games && underWay < players.width) {
        const count = Math.min(size, Math.ceil((games - next) / players.width));
        const batch = { plan, first: next, count, toSave: MOST_SAVED - saved };
        next += count;
        underWay += 1;
        players.play(batch).then(take).catch(fail);
      }
      if (underWay === 0) end();
    };
    signal?.addEventListener("abort", end);
    if (signal?.aborted) end();
    handOut();
  });
}
