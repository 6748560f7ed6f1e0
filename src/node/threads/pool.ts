/** Worker threads, for work that is heavy or may have to be stopped. */
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { Piscina } from "piscina";
import type { ClosablePlayers } from "../../simulation/simulate.ts";
import { type Job, valueIn } from "./job.ts";

/** The threads' entry lies beside the program: `thread.js` when it is built, and a loader when it runs from source. */
function threadFile(folder: string = dirname(realpathSync(process.argv[1] ?? "."))): string {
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

/** `modules` are the files of the user's own bots. `folder` is the command line's. */
export function threadPlayers(count: number, modules: readonly string[] = [], folder?: string): ClosablePlayers {
  const pool = startThreads(count, undefined, threadFile(folder));
  return {
    // A batch waits for each thread, so that none stands idle.
    width: count * 2,
    play: async (batch) =>
      valueIn(await pool.run({ group: "games", name: "playWithModules", input: { batch, modules } } satisfies Job)),
    // A result that is already on its way arrives as an error, which would end the process.
    close: () => pool.on("error", () => {}).destroy(),
  };
}
