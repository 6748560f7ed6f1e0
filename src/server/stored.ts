/** The store, as the app sees it. */
import { statSync } from "node:fs";
import { starterCards } from "../cards/starter.ts";
import { openCards, openRules, openRulings } from "../node/open.ts";
import { TABLE_KINDS, tablePath } from "../node/store/format.ts";
import { Table } from "../node/store/table.ts";
import { VERSION } from "../node/version.ts";
import type { SiteData } from "../site/data.ts";
import { PIECES_VERSION, type Site } from "../site/pieces.ts";
import { hash } from "../text/hash.ts";

const CARDS_IN_A_PIECE = 32;

/** An import replaces a table's file, so this changes with each, whoever makes it. */
export function stampOf(home: string): string {
  const files = TABLE_KINDS.map((kind) => statSync(tablePath(home, kind), { throwIfNoEntry: false }));
  return hash([VERSION, ...files.map((file) => `${file?.size} ${file?.mtimeMs}`)].join()).toString(36);
}

export function describeSite(home: string, served: boolean): Site {
  const [cards, rulings, rules] = TABLE_KINDS.map((kind) => Table.open(home, kind)?.summary);
  const count = cards?.count ?? starterCards.length;
  return {
    version: PIECES_VERSION,
    served,
    stamp: stampOf(home),
    starter: !cards,
    cards: count,
    rulings: rulings !== undefined,
    rules: rules ? { effective: rules.date ?? null } : null,
    buckets: Math.max(1, Math.ceil(count / CARDS_IN_A_PIECE)),
  };
}

export function lazily<T>(make: () => T): () => T {
  let made: { readonly value: T } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** `read` again only when the data has changed. */
export function untilChanged<T>(home: string, read: () => T): () => T {
  let last: { readonly stamp: string; readonly value: T } | undefined;
  return () => {
    const stamp = stampOf(home);
    if (last?.stamp !== stamp) last = { stamp, value: read() };
    return last.value;
  };
}

export function openData(home: string): SiteData {
  const rulings = lazily(() => openRulings(home));
  return { cards: openCards(home), rules: lazily(() => openRules(home)), rulings: (card) => rulings()?.of(card) };
}
