import { type ColumnName, type ColumnSource, type Values, valueAt } from "../index/columns.ts";
import type { Rows } from "./matcher.ts";
import { manaValue, measured, power, toughness } from "./operators/numbers.ts";
import { RARITIES } from "./operators/printing.ts";

/** Undefined for a card that lacks what is sorted by. */
type Key = number | string | undefined;
type Keys = (column: ColumnSource) => Promise<(row: number) => Key>;

function by<Name extends ColumnName>(name: Name, key: (value: Values[Name]) => Key): Keys {
  return async (source) => {
    const column = await source(name);
    return (row) => key(valueAt(column, row));
  };
}

/** White to green, then ever more colours, then colourless. */
function colorKey([front = ""]: readonly string[]): string {
  return `${front.length || 6}${[...front].map((letter) => "WUBRG".indexOf(letter)).join("")}`;
}

const KEYS = {
  name: async () => (row) => row,
  cmc: (column) => measured(manaValue, column),
  power: (column) => measured(power, column),
  toughness: (column) => measured(toughness, column),
  color: by("colors", colorKey),
  rarity: by("rarity", (name) => (name === "" ? undefined : RARITIES.indexOf(name))),
  released: by("released", (day) => day || undefined),
  set: by("set", ({ code }) => code || undefined),
  edhrec: by("edhrec", (rank) => rank ?? undefined),
} satisfies Record<string, Keys>;

export type Order = keyof typeof KEYS;
export const ORDERS: readonly Order[] = Object.keys(KEYS).filter((name): name is Order => name in KEYS);

/** Ties stay in the order of their names, and cards without the value come last either way. */
export async function sorted(rows: Rows, order: Order, isDescending: boolean, column: ColumnSource): Promise<Rows> {
  if (order === "name") return isDescending ? rows.toReversed() : rows;
  const keyOf = await KEYS[order](column);
  const sign = isDescending ? -1 : 1;
  return rows
    .map((row) => ({ row, key: keyOf(row) }))
    .sort(({ key: a }, { key: b }) => (a === b ? 0 : a === undefined ? 1 : b === undefined ? -1 : a < b ? -sign : sign))
    .map(({ row }) => row);
}
