import { once } from "node:events";
import { availableParallelism } from "node:os";
import { hostOf } from "../../node/queue/connect.ts";
import { work } from "../../node/queue/work.ts";
import { counted } from "../../scenario/report/style.ts";
import { print, printWarning } from "../output.ts";
import { exitOnceWritten, interruption, unlessAborted } from "./interrupt.ts";

export interface WorkerFlags {
  readonly redis: string;
  readonly workers?: number;
}

const REPORT_MILLISECONDS = 10_000;

async function workUntilInterrupted({ redis, workers: threads = availableParallelism() }: WorkerFlags): Promise<void> {
  const interrupt = interruption({ redis });
  let [played, reportedAt] = [0, 0];
  const onBatch = (games: number): void => {
    played += games;
    if (Date.now() - reportedAt < REPORT_MILLISECONDS) return;
    reportedAt = Date.now();
    print(`Played ${counted(played, "game")} so far.`);
  };
  const stop = await unlessAborted(work(redis, { threads, warn: printWarning, onBatch }), interrupt);
  if (stop) {
    print(`Waiting for games from ${hostOf(redis)}, with ${counted(threads, "thread")}. Ctrl-C stops.`);
    if (!interrupt.aborted) await once(interrupt, "abort");
    await stop();
  }
  print(`Played ${counted(played, "game")}.`);
}

export function runWorker(flags: WorkerFlags): Promise<void> {
  return workUntilInterrupted(flags).finally(exitOnceWritten);
}
