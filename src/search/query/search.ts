import type { RulesEdition } from "../../rules/edition.ts";
import {
  COLUMN_GROUPS,
  type Column,
  type ColumnName,
  type ColumnSource,
  everyRow,
  type Values,
  valueAt,
} from "../index/columns.ts";
import { type FoundCard, foundCards } from "./found.ts";
import { type Context, type Rows, where, without } from "./matcher.ts";
import { sorted } from "./order.ts";
import { planQuery } from "./plan.ts";
import { searchedBy } from "./printings.ts";
import { REGEX_MILLISECONDS } from "./regex/regex.ts";

export interface SearchOptions {
  /** Search only the cards with these full names, as in a deck. */
  readonly within?: Iterable<string> | undefined;
  /** How many matches to pass over, and how many to give at most. */
  readonly offset?: number | undefined;
  readonly limit?: number | undefined;
  /** Whether to give each card's text, id and printing, which takes more columns. */
  readonly details?: boolean | undefined;
}

export interface SearchResult {
  /** Of all matches, whatever the limit. */
  readonly total: number;
  readonly cards: readonly FoundCard[];
  /** What the reader should know, such as that no card has a keyword that the query names. */
  readonly notes: readonly string[];
}

type Loaded<Names extends ColumnName> = { [Name in Names]?: Promise<Column<Values[Name]>> };

/** Answers queries in Scryfall's syntax. It asks its source for a column when a query first needs it, and keeps it. */
export class CardSearch {
  readonly #source: ColumnSource;
  readonly #loadEdition: () => RulesEdition | undefined | Promise<RulesEdition | undefined>;
  readonly #loaded: Loaded<ColumnName> = {};
  #edition: RulesEdition | undefined;

  /** `rule:` takes the numbers of `edition`, or else those of the edition that the engine cites. */
  constructor(source: ColumnSource, edition?: () => RulesEdition | undefined | Promise<RulesEdition | undefined>) {
    this.#source = source;
    this.#loadEdition = edition ?? ((): undefined => undefined);
  }

  /** Rejects with a `QueryError` if the query is at fault. */
  async search(query: string, { within, offset = 0, limit, details }: SearchOptions = {}): Promise<SearchResult> {
    const context: Context = {
      query,
      notes: new Set(),
      edition: async () => (this.#edition ??= await this.#loadEdition()),
      printings: { areUseful: false },
      regexTime: REGEX_MILLISECONDS,
    };
    const { matcher, order, isDescending, hasExtras, listsPrintings } = planQuery(context);
    const { column } = this;
    const everything = everyRow(await column("extra"));
    const ordinary = await where("extra", (isExtra) => !isExtra)(everything, column);
    const rows = within ? await this.#named(everything, within) : hasExtras ? everything : ordinary;
    const searched = await searchedBy(context, column);
    const matching = async (cards: Rows): Promise<Rows> => {
      const found = await matcher(searched.rowsOf(cards), searched.column);
      return listsPrintings ? found : searched.onePerCard(found);
    };
    const matches = await sorted(await matching(rows), order, isDescending, searched.column);
    if (matches.length === 0 && rows === ordinary) {
      const { length } = await matching(without(everything, ordinary));
      if (length > 0) context.notes.add(`Add include:extras to see ${length} among tokens, planes and the like.`);
    }
    const shown = matches.slice(offset, limit === undefined ? undefined : offset + limit);
    return {
      total: matches.length,
      cards: await foundCards(shown, searched.column, details, listsPrintings),
      notes: [...context.notes],
    };
  }

  /** One column of the index, as plain JSON. */
  readonly column: ColumnSource = <Name extends ColumnName>(name: Name, rows?: Rows): Promise<Column<Values[Name]>> => {
    const loaded: Loaded<Name> = this.#loaded;
    const known = loaded[name];
    if (known) return known;
    const column = this.#source(name, rows);
    // What takes the compiler may come for those rows alone, and then is of no use to another query.
    if (COLUMN_GROUPS[name] !== "facts") loaded[name] = column;
    column.then(
      ({ isPartial }) => {
        if (!isPartial) loaded[name] = column;
      },
      // A download that failed may succeed the next time.
      () => delete loaded[name],
    );
    return column;
  };

  /** Of the cards that share a name, the index has the one with the best claim to it first. */
  async #named(rows: Rows, names: Iterable<string>): Promise<Rows> {
    const left = new Set(names);
    const column = await this.column("name");
    return rows.filter((row) => left.delete(valueAt(column, row)));
  }
}
