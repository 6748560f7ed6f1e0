import { valueAt } from "../../index/columns.ts";
import { all, badValue, type Context, compare, holds, type Operator, where } from "../matcher.ts";
import type { Term } from "../parse.ts";

/** How many of each symbol. Generic mana is an amount, under "1". */
type Symbols = Map<string, number>;

const SYMBOL = /\{[^{}]*\}|\d+|[^\s]/g;
const KNOWN_SYMBOL = /^(\d+|[WUBRGCSXYZ]|[2WUBRGC]\/[WUBRG]|[WUBRGC]\/P|[WUBRG]\/[WUBRG]\/P|H[WUBRG])$/;

const symbolsIn = (cost: string): string[] =>
  (cost.toUpperCase().match(SYMBOL) ?? []).map((symbol) => symbol.replace(/^\{(.*)\}$/, "$1"));

function count(symbols: readonly string[]): Symbols {
  const counts: Symbols = new Map();
  for (const symbol of symbols) {
    // {G/W} may be typed as {W/G}.
    const [key, amount] = /^\d+$/.test(symbol) ? ["1", Number(symbol)] : [symbol.split("/").sort().join("/"), 1];
    counts.set(key, (counts.get(key) ?? 0) + amount);
  }
  return counts;
}

function wantedSymbols(term: Term, context: Context): string[] {
  const symbols = symbolsIn(term.value);
  const unknown = symbols.find((symbol) => !KNOWN_SYMBOL.test(symbol));
  if (unknown === undefined && symbols.length > 0) return symbols;
  const example = "Write a cost as 2GG or {2}{G}{G}. Hybrid and Phyrexian symbols need braces: {2/G}, {R/P}.";
  return badValue(term, context, `"${unknown ?? term.value}" is not a mana symbol. ${example}`);
}

const within = (some: Symbols, others: Symbols): boolean =>
  [...some].every(([symbol, amount]) => amount <= (others.get(symbol) ?? 0));

/** A face without a mana cost (202.1b) has nothing to compare. */
const costsOf = (manaCost: string): string[][] => manaCost.split(" // ").filter(Boolean).map(symbolsIn);

export const mana: Operator = (term, context) => {
  const wanted = count(wantedSymbols(term, context));
  // Every cost holds no generic mana or more, which is not what m:0 asks.
  const colon = within(wanted, new Map()) ? "=" : ">=";
  const comparison = term.comparison === ":" ? colon : term.comparison;
  return where("manaCost", (manaCost) =>
    costsOf(manaCost)
      .map(count)
      .some((cost) => holds(comparison, within(cost, wanted), within(wanted, cost))),
  );
};

/** What a permanent adds to its controller's devotion (700.5). */
export const devotion: Operator = (term, context) => {
  const symbols = wantedSymbols(term, context);
  const [first = ""] = symbols;
  if (count(symbols).size > 1 || !/^[WUBRG](\/[WUBRG])?$/.test(first)) {
    badValue(term, context, "devotion is to one colour or one pair of them. Repeat one symbol: GGG, or {U/B}{U/B}.");
  }
  const counts = (symbol: string): boolean => first.split("/").some((color) => symbol.includes(color));
  const comparison = term.comparison === ":" ? ">=" : term.comparison;
  return all([
    where("traits", (traits) => traits.includes("permanent")),
    async (rows, column) => {
      const [costs, types] = await Promise.all([column("manaCost"), column("typeLine")]);
      return rows.filter((row) => {
        const lines = valueAt(types, row).split(" // ");
        return costsOf(valueAt(costs, row)).some((cost, face) => {
          const amount = /Instant|Sorcery/.test(lines[face] ?? "") ? 0 : cost.filter(counts).length;
          return amount > 0 && compare(amount, comparison, symbols.length);
        });
      });
    },
  ]);
};
