/** The side of the queue that plays batches. They carry their cards' text, so it needs no card data. */
import type { Batch } from "../../simulation/batch.ts";
import { cpuSeconds } from "../cpu.ts";
import { threadPlayers } from "../threads/pool.ts";
import { connect, type JobResult, QUEUE, whileReachable } from "./connect.ts";
import { regularly, renew } from "./expiry.ts";

/** The id of a batch that has expired may still be in the queue, with no data. */
type Expired = Record<never, never>;

export interface WorkOptions {
  readonly threads: number;
  warn(message: string): void;
  onBatch(games: number): void;
}

/**
 * A batch is locked while it is played, and the lock is renewed from this thread, which plays nothing. When a worker
 * dies its locks run out and others take the batches. Only the holder of a lock can hand a result in.
 */
const LOCKS = { lockDuration: 5000, stalledInterval: 2500, maxStalledCount: 10 };
/** How long a worker that is stopped waits to hand in the batches that it has. After that they go to the others. */
const LAST_SECONDS = 3;

/** Resolves, once it is listening, with what stops it after the batches in hand. The process must then be ended. */
export async function work(url: string, { threads, warn, onBatch }: WorkOptions): Promise<() => Promise<void>> {
  const { bullmq, connection } = await connect(url, warn);
  const players = threadPlayers(threads);
  let reported = cpuSeconds();
  const play = async ({ data }: { readonly data: Batch | Expired }): Promise<JobResult | null> => {
    if (!("plan" in data)) return null;
    const result = await players.play(data);
    const before = reported;
    reported = cpuSeconds();
    onBatch(result.tally.games);
    return { ...result, cpuSeconds: reported - before };
  };
  const worker = new bullmq.Worker<Batch | Expired, JobResult | null>(QUEUE, play, {
    connection,
    concurrency: threads,
    removeOnComplete: { count: 0 },
    removeOnFail: { count: 0 },
    ...LOCKS,
  });
  // The connection reports its own troubles.
  worker.on("error", () => {});
  worker.on("failed", (_job, error) => warn(`A batch failed: ${error.message}`));
  await worker.waitUntilReady();
  regularly(connection, () => renew(connection, worker));
  return async () => {
    await whileReachable(connection, LAST_SECONDS, () =>
      worker
        .close()
        .then(() => renew(connection, worker))
        .catch(() => {}),
    );
    await players.close();
  };
}
