import { LONGEST_NAME } from "../../cards/closest.ts";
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
import { all, type Context, type Matcher, not, type Rows, where, without } from "./matcher.ts";
import { nearestNames, withNamedFirst } from "./names.ts";
import { rebalanced } from "./operators/facts.ts";
import { sorted } from "./order.ts";
import { type Plan, planQuery } from "./plan.ts";
import { searchedBy } from "./printings.ts";
import { QueryError } from "./query-error.ts";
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

/** Leaves out the kinds of card that the query does not ask for. */
function searchable({ hasExtras, hasRebalanced }: Plan): Matcher {
  return all([
    ...(hasExtras ? [] : [where("extra", (isExtra) => !isExtra)]),
    ...(hasRebalanced ? [] : [not(rebalanced)]),
  ]);
}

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
  async search(query: string, options: SearchOptions = {}): Promise<SearchResult> {
    try {
      return await this.#answer(query, options);
    } catch (error) {
      // "And They Shall Know No Fear" is no query, but it is a card.
      if (!(error instanceof QueryError) || /[\w)][:=<>]\S/.test(query) || query.trim() === "") throw error;
      const asName = await this.#answer(`!"${query.slice(0, LONGEST_NAME).replace(/["“”„\\]/g, "")} "`, options);
      if (asName.total === 0) throw error;
      return asName;
    }
  }

  async #answer(query: string, { within, offset = 0, limit, details }: SearchOptions): Promise<SearchResult> {
    const context: Context = {
      query,
      notes: new Set(),
      edition: async () => (this.#edition ??= await this.#loadEdition()),
      printings: { areUseful: false },
      regexTime: REGEX_MILLISECONDS,
    };
    const plan = planQuery(context);
    const { matcher, order, isDescending, listsPrintings, names, words } = plan;
    const { column } = this;
    const everything = everyRow(await column("extra"));
    const rows = within ? await this.#named(everything, within) : await searchable(plan)(everything, column);
    const searched = await searchedBy(context, column);
    const matching = async (cards: Rows): Promise<Rows> => {
      const found = await matcher(searched.rowsOf(cards), searched.column);
      return listsPrintings ? found : searched.onePerCard(found);
    };
    const found = await matching(rows);
    const leftOut = found.length > 0 || within ? [] : without(everything, rows);
    const hidden = leftOut.length > 0 ? (await matching(leftOut)).length : 0;
    if (hidden > 0) context.notes.add(`Add include:extras to see ${hidden} among tokens, planes and the like.`);
    const nearest = words && found.length + hidden === 0 ? await nearestNames(rows, words, column) : [];
    if (nearest.length > 0) context.notes.add(`No name has "${words}". This is what comes nearest.`);
    const ordered =
      order || isDescending
        ? await sorted(found, order ?? "name", isDescending, searched.column)
        : await withNamedFirst(found, names, searched.column);
    const matches = [...ordered, ...nearest];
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
