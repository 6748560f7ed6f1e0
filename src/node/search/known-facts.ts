import type { PrintedCard } from "../../cards/printed.ts";
import { inIndexOrder } from "../../search/index/build.ts";
import type { CardFacts } from "../../search/meaning/facts.ts";
import { decodeRecord, encodeRecord } from "../store/table-writer.ts";
import type { ColumnFiles } from "./column-files.ts";
import { BATCH, compileFacts } from "./compile-facts.ts";

export interface CompileOptions {
  /** Compile in worker threads. Only the `judgecall` program has an entry for them. */
  readonly threads?: boolean;
  /** Called while cards are compiled, which happens once for each after an import or an upgrade. */
  readonly onProgress?: (done: number, total: number) => void;
}

type FactsOfRow = readonly [row: number, facts: CardFacts];

/**
 * The facts of the cards that have been compiled so far. Each batch goes into a journal at once, so a query about a few
 * cards need not wait for all, and an interrupted run loses nothing.
 */
export class KnownFacts {
  readonly #known: Map<number, CardFacts>;
  readonly #cards: () => Iterable<PrintedCard>;
  readonly #files: ColumnFiles | undefined;
  readonly #options: CompileOptions;

  constructor(cards: () => Iterable<PrintedCard>, files: ColumnFiles | undefined, options: CompileOptions) {
    this.#known = new Map(files?.journal<FactsOfRow[]>().flat());
    this.#cards = cards;
    this.#files = files;
    this.#options = options;
  }

  async of(rows: readonly number[]): Promise<CardFacts[]> {
    const missing = rows.filter((row) => !this.#known.has(row));
    if (missing.length > 0) await this.#compile(missing);
    return rows.flatMap((row) => this.#known.get(row) ?? []);
  }

  async #compile(rows: readonly number[]): Promise<void> {
    const { threads = false, onProgress } = this.#options;
    // As bytes, the cards that are still to come take a fraction of the memory.
    const records = inIndexOrder(this.#cards(), encodeRecord);
    const batches = Array.from({ length: Math.ceil(rows.length / BATCH) }, (_, at) =>
      rows.slice(at * BATCH, (at + 1) * BATCH),
    );
    let done = 0;
    onProgress?.(done, rows.length);
    const inputs = batches.map(
      (batch) => (): PrintedCard[] => batch.flatMap((row) => records[row] ?? []).map(decodeRecord<PrintedCard>),
    );
    await compileFacts(inputs, threads, (facts, at) => {
      const entries = facts.map((each, place): FactsOfRow => [batches[at]?.[place] ?? -1, each]);
      for (const [row, each] of entries) this.#known.set(row, each);
      this.#files?.addToJournal(entries);
      done += facts.length;
      onProgress?.(done, rows.length);
    });
  }
}
