/**
 * A query about printings is put to each printing in turn, so that "e:m10 r:rare" means one that is both. Rows are then
 * places among all printings, and each column gives a printing its own value or else its card's.
 */
import {
  COLUMN_GROUPS,
  type Column,
  type ColumnName,
  type ColumnSource,
  everyRow,
  rowCount,
  type Values,
  valueAt,
} from "../index/columns.ts";
import type { Context, Rows } from "./matcher.ts";
import { QueryError } from "./query-error.ts";

/** What a card has from one printing, and each printing has for itself. */
const OWN_COLUMNS: { readonly [Name in ColumnName]?: (source: ColumnSource) => Promise<Column<Values[Name]>> } = {
  set: (source) => source("printingSet"),
  collectorNumber: (source) => source("printingNumber"),
  rarity: (source) => source("printingRarity"),
  released: (source) => source("printingReleased"),
  flavor: (source) => source("printingFlavor"),
};

/** What the rows of a search are: cards, or their printings. */
export interface Searched {
  readonly column: ColumnSource;
  /** The rows of these cards. */
  rowsOf(cards: Rows): Rows;
  /** The first row of each card among them. */
  onePerCard(rows: Rows): Rows;
}

/** Printings, if the query has a use for them and the data has them. */
export async function searchedBy({ query, printings }: Context, column: ColumnSource): Promise<Searched> {
  const cardOf = printings.areUseful ? await column("printingCard") : { values: [] };
  if (rowCount(cardOf) > 0) return amongPrintings(cardOf, column);
  const { neededBy: term } = printings;
  if (!term) return { column, rowsOf: (cards) => cards, onePerCard: (rows) => rows };
  throw new QueryError(
    query,
    term,
    `"${query.slice(term.start, term.end)}" asks about printings, and the card data has only one of each card. ` +
      'To get them all, run "judgecall data update", or import Scryfall\'s "Default Cards" file.',
  );
}

function amongPrintings(cardOf: Column<number>, source: ColumnSource): Searched {
  const cards = everyRow(cardOf).map((row) => valueAt(cardOf, row));
  const column = async <Name extends ColumnName>(name: Name, rows?: Rows): Promise<Column<Values[Name]>> => {
    const own = OWN_COLUMNS[name];
    if (own) return own(source);
    if (COLUMN_GROUPS[name] === "printings") return source(name);
    const ofCards = await source(name, rows && [...new Set(rows.map((row) => valueAt(cardOf, row)))]);
    return { ...ofCards, at: cards.map((card) => ofCards.at?.[card] ?? card) };
  };
  return {
    column,
    rowsOf(some: Rows): Rows {
      const wanted = new Set(some);
      return [...cards.keys()].filter((row) => wanted.has(valueAt(cardOf, row)));
    },
    onePerCard: (rows) => rows.filter((row, at) => cards[row] !== cards[rows[at - 1] ?? -1]),
  };
}
