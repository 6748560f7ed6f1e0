import { setTimeout as sleep } from "node:timers/promises";
import { openRules } from "../node/open.ts";
import { openSearch, type StoredSearch } from "../node/search/open-search.ts";
import type { Store } from "../node/store/store.ts";
import { COLUMN_GROUPS } from "../search/index/columns.ts";
import { CardSearch } from "../search/query/search.ts";
import { lookUpCards, type SearchAnswer, type SearchRequest } from "../site/lookups.ts";

/** How long one request works at compiling, before it tells how far that has come. */
const TURN_MS = 1000;

class StillCompiling extends Error {}

/**
 * The search, inside a thread. Compiling every card takes longer than a request may, so each request that needs it
 * takes it a little further, and other searches come in between.
 */
export class Searching {
  readonly #stored: StoredSearch;
  readonly #search: CardSearch;
  #progress: { readonly done: number; readonly total: number } | undefined;

  constructor(store: Store) {
    this.#stored = openSearch(store, {
      onProgress: (done, total) => {
        this.#progress = { done, total };
      },
    });
    const late = async (): Promise<never> => {
      await sleep(TURN_MS);
      throw new StillCompiling();
    };
    this.#search = new CardSearch(
      (name) => {
        const column = this.#stored.column(name);
        const isSlow = COLUMN_GROUPS[name] === "facts" && !this.#stored.isCompiled();
        return isSlow ? Promise.race([column, late()]) : column;
      },
      () => openRules(store),
    );
  }

  /** Makes the part of the index that every query needs, unless it is there. */
  async prepare(): Promise<void> {
    await this.#stored.column("extra");
  }

  async answer(request: SearchRequest): Promise<SearchAnswer> {
    try {
      return await lookUpCards(this.#search, request);
    } catch (error) {
      if (error instanceof StillCompiling) return { compiling: this.#progress ?? { done: 0, total: 1 } };
      throw error;
    }
  }
}
