import { COLORS, type Color, MANA_TYPES, type ManaType } from "./terms.ts";

/** 107.4 */
export type ManaSymbol =
  | { readonly symbol: "generic"; readonly amount: number }
  | { readonly symbol: "x" }
  | { readonly symbol: "snow" }
  /** One mana of any of `types`: one type for {G} or {C}, two for a hybrid symbol. */
  | { readonly symbol: "typed"; readonly types: readonly ManaType[] }
  /** {2/W}: one mana of the colour, or two of any type. */
  | { readonly symbol: "monocolored-hybrid"; readonly types: readonly ManaType[] }
  /** One mana of any of `types`, or 2 life. */
  | { readonly symbol: "phyrexian"; readonly types: readonly ManaType[] };

export type ManaCost = readonly ManaSymbol[];

/** Reads what stands between one pair of braces. */
export function parseManaSymbol(inside: string): ManaSymbol | undefined {
  const text = inside.toUpperCase();
  if (/^\d{1,9}$/.test(text)) return { symbol: "generic", amount: Number(text) };
  if (text === "X") return { symbol: "x" };
  if (text === "S") return { symbol: "snow" };
  const parts = text.split("/");
  const types = parts.flatMap((part) => MANA_TYPES.filter((type) => type === part));
  if (types.length === 0 || types.length > 2) return undefined;
  if (types.length === parts.length) return { symbol: "typed", types };
  if (types.length !== parts.length - 1) return undefined;
  if (parts.at(-1) === "P") return { symbol: "phyrexian", types };
  return parts[0] === "2" && types.length === 1 ? { symbol: "monocolored-hybrid", types } : undefined;
}

/** Reads "{2}{G}{G}". Undefined unless all of it is mana symbols. */
export function parseManaCost(text: string): ManaCost | undefined {
  if (!/^(\{[^{}]+\})*$/.test(text)) return undefined;
  const symbols = [...text.matchAll(/\{([^{}]+)\}/g)].map((match) => parseManaSymbol(match[1] ?? ""));
  return symbols.every((symbol) => symbol !== undefined) ? symbols : undefined;
}

function symbolText(mana: ManaSymbol): string {
  switch (mana.symbol) {
    case "generic":
      return String(mana.amount);
    case "x":
      return "X";
    case "snow":
      return "S";
    case "typed":
      return mana.types.join("/");
    case "monocolored-hybrid":
      return `2/${mana.types.join("/")}`;
    case "phyrexian":
      return `${mana.types.join("/")}/P`;
  }
}

export function manaCostText(cost: ManaCost): string {
  return cost.map((symbol) => `{${symbolText(symbol)}}`).join("");
}

/** 202.3, with X as 0 (202.3e). */
export function manaValueOfCost(cost: ManaCost): number {
  let total = 0;
  for (const mana of cost) {
    if (mana.symbol === "generic") total += mana.amount;
    else if (mana.symbol === "monocolored-hybrid") total += 2;
    else if (mana.symbol !== "x") total += 1;
  }
  return total;
}

/** 202.2 */
export function colorsOfCost(cost: ManaCost): Color[] {
  return COLORS.filter((color) => cost.some((mana) => "types" in mana && mana.types.includes(color)));
}
