/** The package as Node imports it: the core, and the data that `judgecall data` has stored. */

import { fileURLToPath } from "node:url";
import type { CardSource } from "../cards/printed.ts";
import { referencesOf } from "../library/ask.ts";
import { threadSupport } from "../library/lab.ts";
import { searches } from "../library/search.ts";
import { openCards as open, openReferences } from "./open.ts";
import { openSearch } from "./search/open-search.ts";
import { Store } from "./store/store.ts";

export * from "../library/index.ts";

threadSupport.start = async (count, modules) =>
  (await import("./threads/pool.ts")).threadPlayers(count, modules, fileURLToPath(new URL("../bin", import.meta.url)));

/** The cards in a data folder, by default the command line's. Before an import these are the starter cards. Node only. */
export function openCards(home?: string): CardSource {
  const store = new Store(home);
  const cards = open(store);
  searches.set(cards, openSearch(store));
  referencesOf.set(cards, openReferences(store));
  return cards;
}
