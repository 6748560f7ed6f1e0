/** The store, as the app sees it. */

import { starterCards } from "../cards/starter.ts";
import { openCards, openReferences } from "../node/open.ts";
import { TABLE_KINDS } from "../node/store/format.ts";
import { Store, type StoreOrHome, storeOf, storeStamp } from "../node/store/store.ts";
import { storedNewWords } from "../node/stored-new-words.ts";
import { storedRenumbering } from "../node/stored-renumbering.ts";
import { VERSION } from "../node/version.ts";
import type { SiteData } from "../site/data.ts";
import { PIECES_VERSION, type Site } from "../site/pieces.ts";
import { hash } from "../text/hash.ts";

const CARDS_IN_A_PIECE = 32;

/** Changes with each import and each release. */
export function stampOf(home: string): string {
  return hash(`${VERSION},${storeStamp(home)}`).toString(36);
}

export function describeSite(from: StoreOrHome, served: boolean): Site {
  const store = storeOf(from);
  const [cards, rulings, rules] = TABLE_KINDS.map((kind) => store.table(kind)?.summary);
  const count = cards?.count ?? starterCards.length;
  return {
    version: PIECES_VERSION,
    served,
    stamp: stampOf(store.home),
    starter: !cards,
    tokens: true,
    cards: count,
    printings: cards?.printings !== undefined,
    rulings: rulings !== undefined,
    rules: rules ? { effective: rules.date ?? null, renumbering: storedRenumbering(store) } : null,
    newWords: storedNewWords(store),
    buckets: Math.max(1, Math.ceil(count / CARDS_IN_A_PIECE)),
    otherKeys: true,
  };
}

/** `read` again only when the data has changed. */
export function untilChanged<T>(home: string, read: (store: Store) => T): () => T {
  let last: { readonly stamp: string; readonly value: T } | undefined;
  return () => {
    const stamp = stampOf(home);
    if (last?.stamp !== stamp) last = { stamp, value: read(new Store(home)) };
    return last.value;
  };
}

export function openData(from: StoreOrHome): SiteData {
  const store = storeOf(from);
  return { cards: openCards(store), ...openReferences(store) };
}
