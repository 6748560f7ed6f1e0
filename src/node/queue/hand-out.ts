/** The side of the queue that hands batches out. Each has an id, and its result is taken once. */

import { randomUUID } from "node:crypto";
import type { Batch } from "../../simulation/batch.ts";
import type { ClosablePlayers } from "../../simulation/simulate.ts";
import { UserError } from "../../text/user-error.ts";
import { VERSION } from "../version.ts";
import { connect, hostOf, type JobResult, QUEUE, whileReachable } from "./connect.ts";
import { regularly, renew } from "./expiry.ts";

/** Batches kept waiting for each worker, enough for one with many threads. */
const BATCHES_PER_WORKER = 32;
/** How long it tries to take its batches back at the end. After that they are left to expire. */
const LAST_SECONDS = 2;

interface UnderWay {
  readonly batch: Batch;
  resolve(result: JobResult): void;
  reject(error: unknown): void;
}

/** Once they are closed, the process must be ended. */
export async function queuePlayers(url: string, warn: (message: string) => void): Promise<ClosablePlayers> {
  const { bullmq, connection } = await connect(url, warn);
  const [now] = await connection.time();
  const queue = new bullmq.Queue<Batch, JobResult>(QUEUE, { connection });
  const events = new bullmq.QueueEvents<JobResult | null>(QUEUE, { connection, lastEventId: `${now}000-0` });
  const open = new Map<string, UnderWay>();
  let [workers, remoteCpuSeconds, hasWarned] = [0, 0, false];

  const take = (jobId: string): UnderWay | undefined => {
    const underWay = open.get(jobId);
    open.delete(jobId);
    return underWay;
  };
  // The connection reports its own troubles.
  queue.on("error", () => {});
  events.on("error", () => {});
  // A result comes in the event, so that no finished batch need be kept.
  events.on("completed", ({ jobId, returnvalue }) => {
    if (returnvalue) take(jobId)?.resolve(returnvalue);
  });
  events.on("failed", ({ jobId, failedReason }) =>
    take(jobId)?.reject(new UserError(`A worker could not play its games: ${failedReason}`)),
  );
  await events.waitUntilReady();

  const handOut = (jobId: string, { batch }: UnderWay): Promise<void> =>
    queue.add("batch", batch, { jobId, removeOnComplete: true, removeOnFail: true }).then(
      () => renew(connection, queue, [jobId]),
      (error: Error) =>
        take(jobId)?.reject(new UserError(`Redis at ${hostOf(url)} refused the games: ${error.message}`)),
    );

  regularly(connection, async () => {
    await renew(connection, queue, [...open.keys()]);
    // The server may have lost a batch, or the news of its result.
    for (const [jobId, underWay] of [...open])
      if (!(await connection.exists(queue.toKey(jobId))) && open.has(jobId)) await handOut(jobId, underWay);
    workers = await queue.getWorkersCount();
    if (workers === 0 && !hasWarned)
      warn(
        `Waiting for a worker. Start one with "judgecall worker --redis redis://${hostOf(url)}" (version ${VERSION}).`,
      );
    hasWarned = workers === 0;
  });

  return {
    get width(): number {
      return Math.max(1, workers) * BATCHES_PER_WORKER;
    },
    get remoteCpuSeconds(): number {
      return remoteCpuSeconds;
    },
    async play(batch: Batch): Promise<JobResult> {
      const result = await new Promise<JobResult>((resolve, reject) => {
        const [jobId, underWay] = [randomUUID(), { batch, resolve, reject }];
        open.set(jobId, underWay);
        handOut(jobId, underWay).catch(() => {});
      });
      remoteCpuSeconds += result.cpuSeconds;
      return result;
    },
    async close(): Promise<void> {
      const unwanted = [...open.keys()];
      open.clear();
      await whileReachable(connection, LAST_SECONDS, async () => {
        await Promise.allSettled(unwanted.map((id) => queue.remove(id)));
        await renew(connection, queue).catch(() => {});
      });
    },
  };
}
