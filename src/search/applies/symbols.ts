import { type ManaSymbol, parseManaSymbol } from "../../ir/mana-cost.ts";
import type { RuleNumber } from "../../rules/numbers.ts";

/** 107: the symbols that have rules of their own, apart from hybrid and Phyrexian mana. */
const SYMBOLS: ReadonlyMap<string, readonly RuleNumber[]> = new Map([
  ["T", ["107.5"]],
  ["Q", ["107.6"]],
  ["E", ["107.14"]],
  ["C", ["107.4c"]],
  ["S", ["107.4h"]],
  ["H", ["107.4g"]],
  ["P", ["107.18", "700.2i"]],
  ["PW", ["107.11"]],
  ["CHAOS", ["107.12"]],
  ["TK", ["107.17"]],
]);

const isHybrid = (mana: ManaSymbol): boolean =>
  mana.symbol === "monocolored-hybrid" || ("types" in mana && mana.types.length > 1);

function* rulesOfMana(mana: ManaSymbol, isManaCost: boolean): Generator<RuleNumber> {
  if (isHybrid(mana)) yield "107.4e";
  if (mana.symbol === "phyrexian") yield "107.4f";
  if (!isManaCost) return;
  if (mana.symbol === "x") yield* ["107.3g", "202.3e"] as const;
  if (mana.symbol === "monocolored-hybrid") yield "202.3f";
  if (mana.symbol === "phyrexian") yield "202.3g";
  if (isHybrid(mana) || mana.symbol === "phyrexian") yield "202.2d";
}

/** The rules of each symbol in a text or a mana cost, with where it stands. */
export function symbolsIn(text: string, isManaCost = false): [readonly RuleNumber[], start: number, end: number][] {
  return Array.from(text.matchAll(/\{([^{}]+)\}/g), ({ 0: symbol, 1: inside = "", index }) => {
    const mana = parseManaSymbol(inside);
    return [
      [...(SYMBOLS.get(inside) ?? []), ...(mana ? rulesOfMana(mana, isManaCost) : [])],
      index,
      index + symbol.length,
    ];
  });
}
