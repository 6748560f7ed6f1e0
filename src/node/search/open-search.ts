import { createHash } from "node:crypto";
import type { PrintedCard, Ruling } from "../../cards/printed.ts";
import { starterCards } from "../../cards/starter.ts";
import { factColumns, inIndexOrder, printedColumns, rulingColumns } from "../../search/index/build.ts";
import {
  COLUMN_GROUPS,
  type Column,
  type ColumnName,
  type Columns,
  columnIn,
  type Group,
  noRulings,
  type Values,
} from "../../search/index/columns.ts";
import { CardSearch } from "../../search/query/search.ts";
import { cardsIn, openRules, rulingsIn } from "../open.ts";
import { dataHome } from "../store/home.ts";
import { Table } from "../store/table.ts";
import { ColumnFiles } from "./column-files.ts";
import { compileFacts } from "./compile-facts.ts";
import { fingerprint } from "./fingerprint.ts";

export interface OpenSearchOptions {
  /** Compile in worker threads. Only the `judgecall` program has an entry for them. */
  readonly threads?: boolean;
  /** Called while the cards are compiled, which happens once after each import or upgrade. */
  readonly onProgress?: (done: number, total: number) => void;
  /** Called if the index can't be saved. The search works all the same. */
  readonly onWarning?: (message: string) => void;
}

type Made = Partial<Columns<Values>>;

/** The columns of the data as it was when this was opened: from their files, or else made and saved. */
class StoredColumns {
  readonly #home: string;
  readonly #options: OpenSearchOptions;
  readonly #cards: Table<PrintedCard> | undefined;
  readonly #rulings: Table<Ruling[]> | undefined;
  readonly #files: Partial<Record<Group, ColumnFiles>> = {};
  readonly #made: Partial<Record<Group, Promise<Made>>> = {};

  constructor(home: string, options: OpenSearchOptions) {
    this.#home = home;
    this.#options = options;
    this.#cards = Table.open(home, "cards");
    this.#rulings = Table.open(home, "rulings");
  }

  has(name: ColumnName): boolean {
    return this.#filesOf(COLUMN_GROUPS[name])?.has(name) ?? true;
  }

  async get<Name extends ColumnName>(name: Name): Promise<Column<Values[Name]>> {
    const group = COLUMN_GROUPS[name];
    const stored = this.#made[group] ? undefined : this.#filesOf(group)?.read(name);
    if (stored) return stored;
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
      fingerprint("printed"),
      group === "rulings" && this.#rulings?.summary,
      group === "facts" && fingerprint("facts"),
    ];
    const key = (): string => createHash("sha256").update(JSON.stringify(madeFrom())).digest("hex").slice(0, 16);
    this.#files[group] ??= new ColumnFiles(this.#home, group, key());
    return this.#files[group];
  }

  async #makeAndSave(group: Group): Promise<Made> {
    const columns = await this.#make(group);
    const problem = await this.#filesOf(group)?.write(columns);
    if (problem) this.#options.onWarning?.(`The search index was not saved, so it will be made again. ${problem}`);
    return columns;
  }

  async #make(group: Group): Promise<Made> {
    const cards = (): PrintedCard[] => inIndexOrder(this.#cards ? cardsIn(this.#cards).all() : starterCards);
    const { threads = false, onProgress } = this.#options;
    switch (group) {
      case "printed":
        return printedColumns(cards());
      case "rulings": {
        const rulings = rulingsIn(this.#rulings ?? noRulings());
        return rulingColumns(cards(), rulings.of);
      }
      case "facts":
        return factColumns(await compileFacts(cards(), threads, this.#cards && onProgress));
    }
  }
}

export interface StoredSearch extends CardSearch {
  /** Whether `rule:`, `is:supported` and the operators of meaning can answer without first compiling every card. */
  isCompiled(): boolean;
}

/** Searches the imported cards, or the starter set before an import. After another import, open it again. */
export function openSearch(home: string = dataHome(), options: OpenSearchOptions = {}): StoredSearch {
  const columns = new StoredColumns(home, options);
  const search = new CardSearch(
    (name) => columns.get(name),
    () => openRules(home),
  );
  return Object.assign(search, { isCompiled: (): boolean => columns.has("rules") });
}
