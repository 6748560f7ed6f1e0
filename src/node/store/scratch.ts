import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { hash } from "../../text/hash.ts";
import { errorCode, explainSystemError } from "../system-error.ts";

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/**
 * Lends `work` a folder of its own for unfinished files. It is inside `home`, because a rename is only atomic within
 * one disk. What killed processes left behind is cleared first.
 */
export async function withScratch<T>(home: string, work: (folder: string) => Promise<T>): Promise<T> {
  const machine = hash(hostname()).toString(36);
  let folder: string | undefined;
  try {
    mkdirSync(home, { recursive: true });
    clearAbandoned(home, machine);
    folder = mkdtempSync(join(home, `.unfinished-${machine}-${process.pid}-`));
    return await work(folder);
  } catch (error) {
    throw explainSystemError(error, `write to the data folder ${home} (JUDGECALL_HOME chooses it)`);
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

function clearAbandoned(home: string, machine: string): void {
  for (const name of readdirSync(home)) {
    const [, owner, pid] = /^\.unfinished-(\w+)-(\d+)-\w+$/.exec(name) ?? [];
    if (!owner) continue;
    const path = join(home, name);
    const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    // A process id from another machine that shares the folder says nothing here.
    if (age > ABANDONED_AFTER_MS || (owner === machine && !isRunning(Number(pid)))) {
      rmSync(path, { recursive: true, force: true });
    }
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) !== "ESRCH";
  }
}
