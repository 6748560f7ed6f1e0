import { openSearch, type StoredSearch } from "../../node/search/open-search.ts";
import { dataHome } from "../../node/store/home.ts";
import { printWarning } from "../output.ts";

function showProgress(done: number, total: number): void {
  const { stderr } = process;
  if (done === 0 && total > 1000) {
    stderr.write(
      `Compiling ${total.toLocaleString("en")} cards for the index. This is done once after an import or an upgrade.\n`,
    );
  }
  if (stderr.isTTY) stderr.write(done === total ? "\r    \r" : `\r${Math.floor((100 * done) / total)}%`);
}

/** The search of a command, which says so when it has to wait for the compiler. */
export function commandSearch(): StoredSearch {
  return openSearch(dataHome(), { threads: true, onProgress: showProgress, onWarning: printWarning });
}
