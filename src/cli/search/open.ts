import { openRulings } from "../../node/open.ts";
import { openSearch, type StoredSearch } from "../../node/search/open-search.ts";
import type { Store } from "../../node/store/store.ts";
import { UserError } from "../../text/user-error.ts";
import { printWarning } from "../output.ts";

const WORTH_MENTIONING = 500;

function onProgress(done: number, total: number): void {
  const { stderr } = process;
  if (total < WORTH_MENTIONING) return;
  if (done === 0) {
    stderr.write(`Compiling ${total.toLocaleString("en")} cards for the search index. The result is kept.\n`);
  }
  if (stderr.isTTY) stderr.write(done === total ? "\r    \r" : `\r${Math.floor((100 * done) / total)}%`);
}

/** The search of a command, which says so when it has to wait for the compiler. */
export function commandSearch(store?: Store): StoredSearch {
  return openSearch(store, { threads: true, onProgress, onWarning: printWarning });
}

/**
 * Makes the index of newly imported data, so that no query has to. The part that takes the compiler is left to
 * `compileForSearch`, or to the queries that need it.
 */
export async function prepareSearch(): Promise<void> {
  try {
    // A search keeps what it has made, so each group has its own, and memory holds one at a time.
    await commandSearch().column("name");
    await commandSearch().column("printingCard");
    if (openRulings()) await commandSearch().column("rulings");
  } catch (error) {
    // Another table may be damaged, which does not undo this import.
    if (!(error instanceof UserError)) throw error;
    printWarning(error.message);
  }
}

/** On this thread, since each further one would take about as much memory again. */
export async function compileForSearch(): Promise<void> {
  await openSearch(undefined, { onProgress, onWarning: printWarning }).column("rules");
}
