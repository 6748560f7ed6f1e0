import type { Cost } from "../../ir/cost.ts";
import type { ManaCost } from "../../ir/mana-cost.ts";
import { flatMap } from "../lists.ts";
import type { Mask } from "./mask.ts";
import { maskOf } from "./mask.ts";

/** The least that a mana cost takes. */
export interface ManaNeed {
  readonly amount: number;
  /** For each set of types, how many symbols only those can pay. Mana that meets them all can pay (Hall's theorem). */
  readonly pools: readonly { readonly types: Mask; readonly count: number }[];
  /** It takes no more than this, and any mana of those types will do. */
  readonly isExact: boolean;
}

export const NO_NEED: ManaNeed = { amount: 0, pools: [], isExact: false };

export function needOf(mana: ManaCost): ManaNeed {
  let amount = 0;
  let isExact = true;
  const symbols: Mask[] = [];
  const unions: Mask[] = [];
  for (const each of mana) {
    if (each.symbol === "generic") amount += each.amount;
    else if (each.symbol !== "x" && each.symbol !== "phyrexian") amount += 1;
    if (each.symbol === "typed") symbols.push(maskOf(each.types));
    else if (each.symbol !== "generic") isExact = false;
  }
  for (const symbol of symbols) {
    for (const union of unions.slice()) if (!unions.includes(union | symbol)) unions.push(union | symbol);
    if (!unions.includes(symbol)) unions.push(symbol);
  }
  const pools = unions.map((types) => ({ types, count: symbols.filter((symbol) => (symbol & ~types) === 0).length }));
  return { amount, pools, isExact };
}

/** The need without its generic mana, which is the least that a reduction could leave. */
export function withoutGeneric({ pools }: ManaNeed): ManaNeed {
  return { amount: Math.max(0, ...pools.map(({ count }) => count)), pools, isExact: false };
}

export function needOfCost(cost: Cost): ManaNeed {
  return needOf(flatMap(cost, (part) => (part.kind === "mana" && part.times === undefined ? part.mana : [])));
}

/** Whether these, each one mana of any type in its mask, are enough for the typed symbols. */
export function covers(mana: readonly Mask[], { pools }: ManaNeed): boolean {
  for (const { types, count } of pools) {
    let left = count;
    for (const mask of mana) if (mask & types) left--;
    if (left > 0) return false;
  }
  return true;
}
