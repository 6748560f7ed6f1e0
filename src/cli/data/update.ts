import { SingleBar } from "cli-progress";
import type { TableKind } from "../../node/store/format.ts";
import { dataHome } from "../../node/store/home.ts";
import { updateData } from "../../node/update/update-data.ts";
import { VERSION } from "../../node/version.ts";
import { printWarning } from "../output.ts";
import { prepareSearch } from "../search/open.ts";
import { reportImport } from "./describe.ts";
import { spareMemory } from "./spare-memory.ts";

export interface UpdateFlags {
  readonly bulkUrl: string;
  readonly rulesUrl: string;
  readonly timeout: number;
  readonly retries: number;
}

export async function update({ bulkUrl, rulesUrl, timeout, retries }: UpdateFlags): Promise<void> {
  spareMemory();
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
