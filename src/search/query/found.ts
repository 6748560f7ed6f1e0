import { type ColumnSource, type Statistics, valueAt } from "../index/columns.ts";
import type { Rows } from "./matcher.ts";

/** A match, under Scryfall's field names. Its statistics are those of the first face that has any. */
export interface FoundCard extends Statistics, Partial<Details> {
  readonly name: string;
  readonly mana_cost: string;
  readonly type_line: string;
  /** With `unique:prints`, which printing it is: "M10 146". */
  readonly printing?: string;
}

/** A field that the data lacks is null. */
interface Details {
  /** The faces' texts have a line of "//" between them. */
  readonly oracle_text: string;
  readonly cmc: number;
  readonly color_identity: readonly string[];
  readonly oracle_id: string | null;
  readonly set: string | null;
  readonly rarity: string | null;
  readonly released_at: string | null;
  readonly edhrec_rank: number | null;
}

export async function foundCards(
  rows: Rows,
  column: ColumnSource,
  withDetails = false,
  arePrintings = false,
): Promise<FoundCard[]> {
  if (rows.length === 0) return [];
  const [names, costs, types, statistics, details, printing] = await Promise.all([
    column("name"),
    column("manaCost"),
    column("typeLine"),
    column("statistics"),
    withDetails ? detailsFrom(column) : undefined,
    arePrintings ? printingFrom(column) : undefined,
  ]);
  return rows.map((row) => ({
    name: valueAt(names, row),
    mana_cost: valueAt(costs, row),
    type_line: valueAt(types, row),
    ...valueAt(statistics, row).find((face) => face.power ?? face.loyalty ?? face.defense),
    ...details?.(row),
    ...printing?.(row),
  }));
}

async function printingFrom(column: ColumnSource): Promise<(row: number) => Pick<FoundCard, "printing">> {
  const [sets, numbers] = await Promise.all([column("set"), column("collectorNumber")]);
  return (row) => ({ printing: `${valueAt(sets, row).code.toUpperCase()} ${valueAt(numbers, row)}` });
}

async function detailsFrom(column: ColumnSource): Promise<(row: number) => Details> {
  const [texts, manaValues, identities, ids, sets, rarities, days, ranks] = await Promise.all([
    column("printedText"),
    column("manaValue"),
    column("identity"),
    column("oracleId"),
    column("set"),
    column("rarity"),
    column("released"),
    column("edhrec"),
  ]);
  return (row) => ({
    oracle_text: valueAt(texts, row),
    cmc: valueAt(manaValues, row),
    color_identity: [...valueAt(identities, row)],
    oracle_id: valueAt(ids, row) || null,
    set: valueAt(sets, row).code || null,
    rarity: valueAt(rarities, row) || null,
    released_at: valueAt(days, row) || null,
    edhrec_rank: valueAt(ranks, row),
  });
}
