import { createHash } from "node:crypto";
import type { PrintedCard, Ruling } from "../../cards/printed.ts";
import { starterCards } from "../../cards/starter.ts";
import { factColumns, printedColumns, printingColumns, rulingColumns } from "../../search/index/build.ts";
import {
  COLUMN_GROUPS,
  type Column,
  type ColumnName,
  type Columns,
  columnIn,
  type Group,
  noRulings,
  partialColumn,
  type Values,
} from "../../search/index/columns.ts";
import type { CardFacts } from "../../search/meaning/facts.ts";
import { CardSearch } from "../../search/query/search.ts";
import { cardsIn, openCards, openRules, rulingsIn } from "../open.ts";
import { type Store, type StoreOrHome, storeOf } from "../store/store.ts";
import type { Table } from "../store/table.ts";
import { storedNewWords } from "../stored-new-words.ts";
import { ColumnFiles } from "./column-files.ts";
import { fingerprint } from "./fingerprint.ts";
import { type CompileOptions, KnownFacts } from "./known-facts.ts";

export interface OpenSearchOptions extends CompileOptions {
  /** Called if the index can't be saved. The search works all the same. */
  readonly onWarning?: (message: string) => void;
}

/** So few cards are compiled in a few seconds, and so always all at once. */
const FEW_CARDS = 1000;
/** A query about a larger share of the cards has the rest compiled too, and then the index is complete. */
const LARGEST_PART = 1 / 4;

type Made = Partial<Columns<Values>>;

/** The columns of the data as it was when this was opened: from their files, or else made and saved. */
class StoredColumns {
  readonly #store: Store;
  readonly #options: OpenSearchOptions;
  readonly #cards: Table<PrintedCard> | undefined;
  readonly #files: Partial<Record<Group, ColumnFiles>> = {};
  readonly #made: Partial<Record<Group, Promise<Made>>> = {};
  #rulingsTable: Table<Ruling[]> | undefined;
  #facts: KnownFacts | undefined;
  #isComplete = false;

  constructor(store: Store, options: OpenSearchOptions) {
    this.#store = store;
    this.#options = options;
    this.#cards = store.table("cards");
  }

  get #rulings(): Table<Ruling[]> {
    this.#rulingsTable ??= this.#store.table("rulings") ?? noRulings();
    return this.#rulingsTable;
  }

  get #count(): number {
    return this.#cards?.summary.count ?? starterCards.length;
  }

  isCompiled(): boolean {
    return this.#count <= FEW_CARDS || this.#isComplete || (this.#filesOf("facts")?.has("rules") ?? false);
  }

  async get<Name extends ColumnName>(name: Name, rows?: readonly number[]): Promise<Column<Values[Name]>> {
    const group = COLUMN_GROUPS[name];
    const stored = this.#made[group] ? undefined : this.#filesOf(group)?.read(name);
    if (stored) return stored;
    if (group === "facts" && rows && rows.length < this.#count * LARGEST_PART && !this.isCompiled()) {
      return partialColumn(columnIn(factColumns(await this.#factsOf(rows)), name), rows);
    }
    const made = this.#made[group] ?? this.#makeAndSave(group);
    this.#made[group] = made;
    made.catch(() => delete this.#made[group]);
    return columnIn(await made, name);
  }

  /** The starter set is indexed in a moment, and leaves nothing on the disk. */
  #filesOf(group: Group): ColumnFiles | undefined {
    if (!this.#cards) return undefined;
    const madeFrom = (): unknown[] => [
      this.#cards?.summary,
      storedNewWords(this.#store),
      fingerprint("printed"),
      group === "rulings" && this.#rulings.summary,
      group === "facts" && fingerprint("facts"),
    ];
    const key = (): string => createHash("sha256").update(JSON.stringify(madeFrom())).digest("hex").slice(0, 16);
    this.#files[group] ??= new ColumnFiles(this.#store.home, group, key());
    return this.#files[group];
  }

  async #makeAndSave(group: Group): Promise<Made> {
    const columns = await this.#make(group);
    const problem = await this.#filesOf(group)?.write(columns);
    if (problem) this.#options.onWarning?.(`The search index was not saved, so it will be made again. ${problem}`);
    return columns;
  }

  async #make(group: Group): Promise<Made> {
    switch (group) {
      case "printed":
        return printedColumns(this.#all());
      case "printings":
        return printingColumns(this.#cards?.summary.printings ? cardsIn(this.#cards) : { all: () => [] });
      case "rulings":
        return rulingColumns(this.#all(), rulingsIn(this.#rulings).of);
      case "facts": {
        const facts = await this.#factsOf(Array.from({ length: this.#count }, (_, row) => row));
        this.#isComplete = true;
        return factColumns(facts);
      }
    }
  }

  #factsOf(rows: readonly number[]): Promise<CardFacts[]> {
    this.#facts ??= new KnownFacts(() => this.#all(), this.#filesOf("facts"), this.#options);
    return this.#facts.of(rows);
  }

  #all(): Iterable<PrintedCard> {
    return openCards(this.#store).all();
  }
}

export interface StoredSearch extends CardSearch {
  /** Whether `rule:`, `is:supported` and the operators of meaning can answer about all cards without a long wait. */
  isCompiled(): boolean;
}

/** Searches the imported cards, or the starter set before an import. After another import, open it again. */
export function openSearch(from?: StoreOrHome, options: OpenSearchOptions = {}): StoredSearch {
  const store = storeOf(from);
  const columns = new StoredColumns(store, options);
  const search = new CardSearch(
    (name, rows) => columns.get(name, rows),
    () => openRules(store),
  );
  return Object.assign(search, { isCompiled: (): boolean => columns.isCompiled() });
}
