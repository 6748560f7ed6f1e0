/**
 * The index is a set of columns, each with one value for every card, in the order of their names. A query reads only
 * the columns that it asks about, so each can be a file of its own.
 */
import type { RuleNumber } from "../../rules/numbers.ts";
import { UserError } from "../../text/user-error.ts";
import type { Meaning } from "../meaning/vocabulary.ts";

/** As printed. */
export interface Statistics {
  readonly power?: string;
  readonly toughness?: string;
  readonly loyalty?: string;
  readonly defense?: string;
}

/** What comes from the card data alone. Colours are letters in the order WUBRGC, and a list is of the card's faces. */
export interface PrintedValues {
  name: string;
  /** The name without punctuation, with hyphens as spaces and then, on a second line, left out. */
  foldedName: string;
  oracleId: string;
  layout: string;
  /** Whether it is found only when asked for: a token, a plane and the like. */
  extra: boolean;
  typeLine: string;
  manaCost: string;
  manaValue: number;
  colors: readonly string[];
  indicator: boolean;
  identity: string;
  produces: string;
  statistics: readonly Statistics[];
  keywords: readonly string[];
  /** Without the formats where it is not legal. */
  legalities: Readonly<Record<string, string>>;
  traits: readonly string[];
  set: { readonly code: string; readonly name: string; readonly type: string };
  collectorNumber: string;
  rarity: string;
  released: string;
  edhrec: number | null;
  printedText: string;
  /** Folded, as are the next four. "Full" text has its reminders, and "self" text has `~` for the card itself. */
  text: string;
  selfText: string;
  fullText: string;
  fullSelfText: string;
  flavor: string;
}

/** These columns have a value for each printing, in the order of the cards. Without all printings they are empty. */
export interface PrintingValues {
  /** The card's row in the other columns. */
  printingCard: number;
  printingSet: PrintedValues["set"];
  printingNumber: string;
  printingRarity: string;
  printingReleased: string;
  printingFlavor: string;
  printingTraits: readonly string[];
  artist: string;
  games: readonly string[];
}

export interface RulingValues {
  /** Folded, one a line. */
  rulings: string;
}

/** What takes the compiler. */
export interface FactValues {
  supported: boolean;
  rules: readonly RuleNumber[];
  meanings: readonly Meaning[];
}

export type Values = PrintedValues & PrintingValues & RulingValues & FactValues;
export type ColumnName = keyof Values;

/** Plain JSON. Each distinct value stands once in `values`, and a card's is `values[at[row]]`. */
export interface Column<T> {
  readonly values: readonly T[];
  /** Left out where it would be 0, 1, 2 and so on. */
  readonly at?: readonly number[];
  /** It holds only the rows that were asked for. */
  readonly isPartial?: true;
}

export type Columns<V> = { readonly [Name in keyof V]: Column<V[Name]> };

/** Where a search gets its columns: memory, files or the network. With `rows`, no others will be read. */
export type ColumnSource = <Name extends ColumnName>(
  name: Name,
  rows?: readonly number[],
) => Promise<Column<Values[Name]>>;

/** Columns are made a group at a time. */
export type Group = "printed" | "printings" | "rulings" | "facts";

// biome-ignore format: a list of names
export const COLUMN_GROUPS: Readonly<Record<ColumnName, Group>> = {
  name: "printed", foldedName: "printed", oracleId: "printed", layout: "printed", extra: "printed",
  typeLine: "printed", manaCost: "printed", manaValue: "printed", colors: "printed", indicator: "printed",
  identity: "printed", produces: "printed", statistics: "printed", keywords: "printed", legalities: "printed",
  traits: "printed", set: "printed", collectorNumber: "printed", rarity: "printed", released: "printed",
  edhrec: "printed", printedText: "printed", text: "printed", selfText: "printed", fullText: "printed",
  fullSelfText: "printed", flavor: "printed",
  printingCard: "printings", printingSet: "printings", printingNumber: "printings", printingRarity: "printings",
  printingReleased: "printings", printingFlavor: "printings", printingTraits: "printings", artist: "printings",
  games: "printings",
  rulings: "rulings",
  supported: "facts", rules: "facts", meanings: "facts",
};

export const COLUMN_NAMES: readonly ColumnName[] = Object.keys(COLUMN_GROUPS).filter(
  (name): name is ColumnName => name in COLUMN_GROUPS,
);

export function toColumn<T>(all: readonly T[]): Column<T> {
  const places = new Map<T, number>();
  const values: T[] = [];
  const at = all.map((value) => {
    const place = places.get(value) ?? values.push(value) - 1;
    places.set(value, place);
    return place;
  });
  return values.length === all.length ? { values } : { values, at };
}

/** Gives a column that was made of some rows alone their places among all. */
export function partialColumn<T>(column: Column<T>, rows: readonly number[]): Column<T> {
  const at: number[] = [];
  for (const [place, row] of rows.entries()) at[row] = column.at?.[place] ?? place;
  return { values: column.values, at, isPartial: true };
}

export function rowCount({ values, at }: Column<unknown>): number {
  return (at ?? values).length;
}

export function everyRow(column: Column<unknown>): number[] {
  return Array.from({ length: rowCount(column) }, (_, row) => row);
}

export function valueAt<T>({ values, at }: Column<T>, row: number): T {
  const value = values[at ? (at[row] ?? -1) : row];
  if (value === undefined) throw new RangeError(`The search index has no row ${row}`);
  return value;
}

export function columnIn<Name extends ColumnName>(group: Partial<Columns<Values>>, name: Name): Column<Values[Name]> {
  const column: Columns<Values>[Name] | undefined = group[name];
  if (!column) throw new RangeError(`The column "${name}" is not in its group`);
  return column;
}

/** What a source does when it is asked for rulings that it lacks. */
export function noRulings(): never {
  throw new UserError(
    'Rulings are not imported, so they can\'t be searched. Run "judgecall data update", or "judgecall data import --rulings FILE".',
  );
}
