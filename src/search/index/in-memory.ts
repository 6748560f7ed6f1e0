import type { CardSource, PrintedCard, Ruling } from "../../cards/printed.ts";
import { cardFacts } from "../meaning/facts.ts";
import { factColumns, inIndexOrder, printedColumns, printingColumns, rulingColumns } from "./build.ts";
import {
  COLUMN_GROUPS,
  type Column,
  type ColumnName,
  type ColumnSource,
  type Columns,
  columnIn,
  type Group,
  noRulings,
  type Values,
} from "./columns.ts";

/** The index of some cards. They are compiled when a query first needs that, at about a millisecond each. */
export function columnsOf(
  cards: Iterable<PrintedCard>,
  rulingsOf?: (card: PrintedCard) => readonly Ruling[],
  printings?: CardSource["printings"],
): ColumnSource {
  const all = [...cards];
  const make: Readonly<Record<Group, () => Partial<Columns<Values>>>> = {
    printed: () => printedColumns(all),
    printings: () => printingColumns({ all: () => all, printings }),
    rulings: () => rulingColumns(all, rulingsOf ?? noRulings()),
    facts: () => factColumns(inIndexOrder(all, cardFacts)),
  };
  const made: Partial<Columns<Values>> = {};
  return async <Name extends ColumnName>(name: Name): Promise<Column<Values[Name]>> => {
    if (!made[name]) Object.assign(made, make[COLUMN_GROUPS[name]]());
    return columnIn(made, name);
  };
}
