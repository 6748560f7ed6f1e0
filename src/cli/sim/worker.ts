import { availableParallelism } from "node:os";
import { hostOf } from "../../node/queue/connect.ts";
import { work } from "../../node/queue/work.ts";
import { counted } from "../../scenario/report/style.ts";
import { print, printWarning } from "../output.ts";

export interface WorkerFlags {
  readonly redis: string;
  readonly workers?: number;
}

const REPORT_MILLISECONDS = 10_000;

export async function runWorker({ redis, workers: threads = availableParallelism() }: WorkerFlags): Promise<void> {
  let [played, reportedAt] = [0, 0];
  const onBatch = (games: number): void => {
    played += games;
    if (Date.now() - reportedAt < REPORT_MILLISECONDS) return;
    reportedAt = Date.now();
    print(`Played ${counted(played, "game")} so far.`);
  };
  const stop = await work(redis, { threads, warn: printWarning, onBatch });
  print(`Waiting for games from ${hostOf(redis)}, with ${counted(threads, "thread")}. Ctrl-C stops.`);
  // A second signal finds no listener, and ends the process at once.
  await new Promise((resolve) => process.once("SIGINT", resolve).once("SIGTERM", resolve));
  await stop();
  print(`Played ${counted(played, "game")}.`);
}
