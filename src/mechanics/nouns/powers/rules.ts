import { quantity } from "../../../engine/evaluate/amount.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import "./ir.ts";

export const powers = {
  amounts: { exponential: (ctx, node) => node.base ** quantity(ctx, node.exponent) },
} satisfies Mechanic;
