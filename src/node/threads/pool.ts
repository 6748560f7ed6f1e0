/** Worker threads, for work that is heavy or may have to be stopped. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { Piscina } from "piscina";
import type { Players } from "../../simulation/simulate.ts";
import { type Job, valueIn } from "./job.ts";

/** The threads' entry lies beside the program: `thread.js` when it is built, and a loader when it runs from source. */
function threadFile(): string {
  const folder = dirname(realpathSync(process.argv[1] ?? "."));
  const built = join(folder, "thread.js");
  return existsSync(built) ? built : join(folder, "..", "..", "scripts", "thread-from-source.mjs");
}

export function startThreads(count: number, megabytes?: number, filename: string = threadFile()): Piscina {
  return new Piscina({
    filename,
    minThreads: count,
    maxThreads: count,
    // Games make much short-lived garbage, and a thread's nursery is small unless it is told otherwise.
    resourceLimits: { maxYoungGenerationSizeMb: 48, maxOldGenerationSizeMb: megabytes },
  });
}

export interface ClosablePlayers extends Players {
  close(): Promise<void>;
  /** The processor time that was spent outside this process. */
  readonly remoteCpuSeconds?: number;
}

export function threadPlayers(count: number): ClosablePlayers {
  const pool = startThreads(count);
  return {
    // A batch waits for each thread, so that none stands idle.
    width: count * 2,
    play: async (batch) => valueIn(await pool.run({ group: "games", name: "playBatch", input: batch } satisfies Job)),
    close: () => pool.destroy(),
  };
}
