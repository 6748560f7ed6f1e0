import type { References } from "../ask/references.ts";
import { withMeldedFace } from "../cards/meld.ts";
import { cardList, closest, normalizeName } from "../cards/names.ts";
import type { CardSource, PrintedCard, Printing, Ruling } from "../cards/printed.ts";
import { cardKey } from "../cards/printings.ts";
import { starterCards } from "../cards/starter.ts";
import { withNewWords } from "../compile/new-words.ts";
import type { RulesEdition } from "../rules/edition.ts";
import type { Renumbering } from "../rules/renumber.ts";
import { lazily } from "../text/memoized.ts";
import { printingsKey } from "./store/format.ts";
import { type Store, type StoreOrHome, storeOf } from "./store/store.ts";
import type { Table } from "./store/table.ts";
import { storedNewWords } from "./stored-new-words.ts";
import { storedRenumbering } from "./stored-renumbering.ts";

export interface RulingSource {
  /** Oldest first. A card without an `oracle_id`, such as a custom one, has none. */
  of(card: PrintedCard): readonly Ruling[];
}

const HOW_TO_GET_MORE =
  'Only a small starter set of cards is built in. Run "judgecall data update" to download all cards, ' +
  'or "judgecall data import --cards FILE" with a Scryfall bulk file.';

/** The imported cards, or the starter set before an import. Nothing is read until a card is asked for. */
export function openCards(from?: StoreOrHome): CardSource {
  const store = storeOf(from);
  let opened: CardSource | undefined;
  let renumbering: Renumbering | undefined;
  const source = (): CardSource => {
    opened ??= importedCards(store) ?? { ...cardList(starterCards), howToGetMore: HOW_TO_GET_MORE };
    return opened;
  };
  return {
    ...withNewWords({ find: (name) => source().find(name), all: () => source().all() }, () => storedNewWords(store)),
    suggest: (name) => source().suggest(name),
    names: () => source().names?.() ?? [],
    printings: (card) => source().printings?.(card) ?? [],
    renumbering(): Renumbering {
      renumbering ??= storedRenumbering(store);
      return renumbering;
    },
    get howToGetMore(): string | undefined {
      return source().howToGetMore;
    },
  };
}

/** The imported edition of the Comprehensive Rules, if there is one. */
export function openRules(from?: StoreOrHome): RulesEdition | undefined {
  const [edition] = storeOf(from).table<RulesEdition>("rules")?.all() ?? [];
  return edition;
}

/** The imported rulings, if there are any. */
export function openRulings(from?: StoreOrHome): RulingSource | undefined {
  const table = storeOf(from).table<Ruling[]>("rulings");
  return table && rulingsIn(table);
}

/** The rules and the rulings, each read when first wanted. */
export function openReferences(store: Store): References {
  const rulings = lazily(() => openRulings(store));
  return { rules: lazily(() => openRules(store)), rulings: (card) => rulings()?.of(card) };
}

export function rulingsIn(table: Table<Ruling[]>): RulingSource {
  return {
    of(card: PrintedCard): readonly Ruling[] {
      const span = card.oracle_id === undefined ? undefined : table.locate(card.oracle_id);
      return span ? table.read(span) : [];
    },
  };
}

function importedCards(store: Store): CardSource | undefined {
  const table = store.table<PrintedCard>("cards");
  return table && cardsIn(table);
}

export function cardsIn(table: Table<PrintedCard>): CardSource {
  const byName = new Map<string, PrintedCard>();
  // A card is one object under all its names, so that callers can key their caches on it.
  const byOffset = new Map<number, PrintedCard>();
  const stored = (name: string): PrintedCard | undefined => {
    const span = table.locate(normalizeName(name));
    return span && table.read<PrintedCard>(span);
  };
  return {
    find(name: string): PrintedCard | undefined {
      const key = normalizeName(name);
      const known = byName.get(key);
      if (known) return known;
      const span = table.locate(key);
      if (!span) return undefined;
      const card = byOffset.get(span[0]) ?? withMeldedFace(table.read<PrintedCard>(span), stored);
      byOffset.set(span[0], card);
      byName.set(key, card);
      return card;
    },
    suggest: (name) => closest(name, table.attachment<string[]>("names")),
    names: () => table.attachment<string[]>("names"),
    printings(card: PrintedCard): readonly Printing[] {
      const span = table.summary.printings && table.locate(printingsKey(cardKey(card)));
      return span ? table.read<Printing[]>(span) : [];
    },
    all: () => ({
      *[Symbol.iterator]() {
        for (const card of table.all()) yield withMeldedFace(card, stored);
      },
    }),
  };
}
