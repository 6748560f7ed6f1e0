import { type ColumnSource, type Statistics, valueAt } from "../../index/columns.ts";
import { badValue, compare, type Operator, where } from "../matcher.ts";

/** Undefined for a face that lacks the statistic. */
export type Measure = (face: Statistics, manaValue: number) => number | undefined;

/** A star or an X counts as 0, so 1+* is 1. */
function numberOf(printed: string | undefined): number | undefined {
  if (printed === undefined) return undefined;
  return printed === "∞" ? Number.POSITIVE_INFINITY : Number.parseFloat(printed.replace(/^[*X]\+/, "")) || 0;
}

export const power: Measure = (face) => numberOf(face.power);
export const toughness: Measure = (face) => numberOf(face.toughness);
export const loyalty: Measure = (face) => numberOf(face.loyalty);
export const defense: Measure = (face) => numberOf(face.defense);
export const manaValue: Measure = (_, value) => value;
export const total: Measure = (face) =>
  face.power === undefined ? undefined : (numberOf(face.power) ?? 0) + (numberOf(face.toughness) ?? 0);

// biome-ignore format: a line for each statistic
const MEASURES: ReadonlyMap<string, Measure> = new Map(Object.entries({
  pow: power, power,
  tou: toughness, toughness,
  pt: total, powtou: total,
  loy: loyalty, loyalty,
  def: defense, defense,
  mv: manaValue, cmc: manaValue, manavalue: manaValue,
}));

export const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)$/;

export async function measured(measure: Measure, column: ColumnSource): Promise<(row: number) => number | undefined> {
  const [statistics, manaValues] = await Promise.all([column("statistics"), column("manaValue")]);
  return (row) =>
    valueAt(statistics, row)
      .map((face) => measure(face, valueAt(manaValues, row)))
      .find((value) => value !== undefined);
}

export function statistic(measure: Measure): Operator {
  return (term, context) => {
    const word = term.value.toLowerCase().replace("−", "-");
    if (measure === manaValue && /^(even|odd)$/.test(word) && /^(:|=|!=)$/.test(term.comparison)) {
      return where("manaValue", (value) => compare(value % 2, term.comparison, word === "odd" ? 1 : 0));
    }
    const number = /^[*x]$/.test(word) ? 0 : Number(word);
    const other = NUMBER.test(word) || /^[*x]$/.test(word) ? (): number => number : MEASURES.get(word);
    if (!other) {
      const problem = `"${term.value}" is not a number, nor one of pow, tou, pt, loy, def and mv.`;
      return badValue(term, context, problem);
    }
    return async (rows, column) => {
      const [statistics, manaValues] = await Promise.all([column("statistics"), column("manaValue")]);
      return rows.filter((row) => {
        const value = valueAt(manaValues, row);
        return valueAt(statistics, row).some((face) => {
          const [a, b] = [measure(face, value), other(face, value)];
          return a !== undefined && b !== undefined && compare(a, term.comparison, b);
        });
      });
    };
  };
}

export const edhrec: Operator = (term, context) => {
  if (!NUMBER.test(term.value)) badValue(term, context, `"${term.value}" is not a number.`);
  return where("edhrec", (rank) => rank !== null && compare(rank, term.comparison, Number(term.value)));
};
