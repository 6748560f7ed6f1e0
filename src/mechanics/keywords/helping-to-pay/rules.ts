import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

export const helpingToPay = {
  filters: { helpedPay: ({ game, source }, _node, id) => objectOf(game, source).cast?.paidWith?.includes(id) ?? false },
} satisfies Mechanic;
