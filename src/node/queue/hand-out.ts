/** The side of the queue that hands batches out. Each has an id, and its result is taken once. */

import { randomUUID } from "node:crypto";
import { setTimeout as pause } from "node:timers/promises";
import type { Batch } from "../../simulation/batch.ts";
import { UserError } from "../../text/user-error.ts";
import type { ClosablePlayers } from "../threads/pool.ts";
import { VERSION } from "../version.ts";
import { connect, hostOf, type JobResult, QUEUE } from "./connect.ts";

/** Batches kept waiting for each worker, enough for one with many threads. */
const BATCHES_PER_WORKER = 32;
/** An event can be missed while the connection is down, so a batch is also looked at this often. */
const LOOK_MILLISECONDS = 5000;
/** What a simulation that was killed leaves in Redis is cleared after this many seconds. */
const KEPT = { age: 3600 };

export async function queuePlayers(url: string, warn: (message: string) => void): Promise<ClosablePlayers> {
  const { bullmq, connection } = await connect(url, warn);
  const queue = new bullmq.Queue<Batch, JobResult>(QUEUE, { connection });
  const events = new bullmq.QueueEvents(QUEUE, { connection });
  /** By id, what wakes the wait for each batch that is under way. */
  const open = new Map<string, () => void>();
  // The connection reports its own troubles.
  queue.on("error", () => {});
  events.on("error", () => {});
  events.on("completed", ({ jobId }) => open.get(jobId)?.());
  events.on("failed", ({ jobId }) => open.get(jobId)?.());
  await events.waitUntilReady();

  let [workers, remoteCpuSeconds, hasWarned] = [0, 0, false];
  const countWorkers = async (): Promise<void> => {
    workers = await queue.getWorkersCount();
    if (workers === 0 && !hasWarned)
      warn(
        `Waiting for a worker. Start one with "judgecall worker --redis redis://${hostOf(url)}" (version ${VERSION}).`,
      );
    hasWarned = workers === 0;
  };
  const counting = setInterval(() => countWorkers().catch(() => {}), 2000);

  const play = async (batch: Batch): Promise<JobResult> => {
    const jobId = randomUUID();
    open.set(jobId, () => {});
    while (open.has(jobId)) {
      const woken = new Promise<void>((resolve) => open.set(jobId, resolve));
      const job = await queue.getJob(jobId);
      // It is new, or the server lost it.
      if (!job) await queue.add("batch", batch, { jobId, removeOnComplete: KEPT, removeOnFail: KEPT });
      else if (job.finishedOn) {
        open.delete(jobId);
        await job.remove();
        if (!job.returnvalue) throw new UserError(`A worker could not play its games: ${job.failedReason}`);
        remoteCpuSeconds += job.returnvalue.cpuSeconds;
        return job.returnvalue;
      }
      await Promise.race([woken, pause(LOOK_MILLISECONDS, undefined, { ref: false })]);
    }
    throw new Error("The simulation has ended.");
  };

  return {
    get width(): number {
      return Math.max(1, workers) * BATCHES_PER_WORKER;
    },
    get remoteCpuSeconds(): number {
      return remoteCpuSeconds;
    },
    play,
    async close(): Promise<void> {
      clearInterval(counting);
      const unwanted = [...open.keys()];
      open.clear();
      const tidy = async (): Promise<void> => {
        await Promise.allSettled(unwanted.map((id) => queue.remove(id)));
        await Promise.allSettled([events.close(), queue.close()]);
      };
      await Promise.race([tidy(), pause(2000, undefined, { ref: false })]);
      void events.disconnect().catch(() => {});
      connection.disconnect();
    },
  };
}
