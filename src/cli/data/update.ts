import { spawn } from "node:child_process";
import { once } from "node:events";
import { SingleBar } from "cli-progress";
import type { TableKind } from "../../node/store/format.ts";
import { dataHome } from "../../node/store/home.ts";
import { updateData } from "../../node/update/update-data.ts";
import { VERSION } from "../../node/version.ts";
import { printWarning } from "../output.ts";
import { compileForSearch, prepareSearch } from "../search/open.ts";
import { spareMemory } from "../spare-memory.ts";
import { reportImport } from "./describe.ts";

export interface UpdateFlags {
  readonly bulkUrl: string;
  readonly rulesUrl: string;
  readonly timeout: number;
  readonly retries: number;
  readonly compile: boolean;
}

const STOPPING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Runs this same command without the compiling, and ends as that does unless it succeeds. */
async function importInOwnProcess(): Promise<boolean> {
  const args = [...process.execArgv, ...process.argv.slice(1), "--no-compile"];
  const child = spawn(process.execPath, args, { stdio: "inherit" });
  const passOn = (signal: NodeJS.Signals): void => void child.kill(signal);
  for (const signal of STOPPING_SIGNALS) process.on(signal, passOn);
  await once(child, "exit");
  for (const signal of STOPPING_SIGNALS) process.off(signal, passOn);
  if (child.signalCode) process.kill(process.pid, child.signalCode);
  process.exitCode = child.exitCode ?? undefined;
  return child.exitCode === 0;
}

/** A process keeps the memory that an import took, so one that went on to compile would pass 500 MB. */
export async function update(flags: UpdateFlags): Promise<void> {
  // An import makes garbage of nearly all that it reads.
  spareMemory(30);
  if (!flags.compile) await downloadAndImport(flags);
  else if (await importInOwnProcess()) await compileForSearch();
}

async function downloadAndImport({ bulkUrl, rulesUrl, timeout, retries }: UpdateFlags): Promise<void> {
  const home = dataHome();
  const progress = new Progress();
  const imported = await updateData(home, {
    bulkUrl,
    rulesUrl,
    retries,
    timeoutMs: timeout * 1000,
    userAgent: `judgecall/${VERSION}`,
    onProgress: (kind, received, total) => progress.show(kind, received, total),
    onRetry: (problem, waitMs) => {
      progress.stop();
      printWarning(`${problem}. Trying again in ${Math.ceil(waitMs / 1000)} s.`);
    },
  }).finally(() => progress.stop());
  reportImport(home, imported);
  await prepareSearch();
}

/** A bar for each download on a terminal, and a line for each elsewhere. */
class Progress {
  #kind: TableKind | undefined;
  #bar: SingleBar | undefined;

  show(kind: TableKind, received: number, total: number | undefined): void {
    if (kind !== this.#kind) this.#start(kind, total !== undefined);
    this.#bar?.setTotal(total ?? received);
    this.#bar?.update(received, { megabytes: (received / 1e6).toFixed(1) });
  }

  stop(): void {
    this.#bar?.stop();
    this.#bar = undefined;
    this.#kind = undefined;
  }

  #start(kind: TableKind, hasTotal: boolean): void {
    this.stop();
    this.#kind = kind;
    if (!process.stderr.isTTY) {
      process.stderr.write(`Downloading the ${kind}\n`);
      return;
    }
    const format = `Downloading the ${kind.padEnd(7)} ${hasTotal ? "[{bar}] {percentage}% " : ""}{megabytes} MB`;
    // With line wrapping left alone, Ctrl-C leaves the terminal as it was.
    this.#bar = new SingleBar({ format, barsize: 30, linewrap: true });
    this.#bar.start(1, 0, { megabytes: "0.0" });
  }
}
