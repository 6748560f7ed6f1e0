import type { Amount, AmountKinds, AmountNode, Measure, MeasureKinds } from "../../../ir/amount.ts";
import type { Condition, ConditionKinds } from "../../../ir/condition.ts";
import type { Comparison } from "../../../ir/terms.ts";
import type { Context } from "../../context.ts";
import { NumberTooLarge } from "../../illegal.ts";
import type { Id } from "../../state/ids.ts";

/** Stops the game rather than let a number lose precision. */
export function exact(value: number): number {
  if (Number.isSafeInteger(value)) return value + 0;
  throw new NumberTooLarge(`A number grew past ${Number.MAX_SAFE_INTEGER}, the largest that is counted exactly.`);
}

function evaluate<K extends keyof AmountKinds>(ctx: Context, node: AmountNode<K>): number {
  return ctx.game.rules.amounts[node.kind].value(ctx, node);
}

/** An amount's value, which may be below zero. */
export function amountOf(ctx: Context, amount: Amount): number {
  return typeof amount === "number" ? amount : exact(evaluate(ctx, amount));
}

/** 107.1b: how much an instruction does, which is never below zero. */
export function quantity(ctx: Context, amount: Amount): number {
  return Math.max(0, amountOf(ctx, amount));
}

/** Null if it has no such number, as a land has no power. */
export function measureOf<K extends keyof MeasureKinds>(ctx: Context, measure: Measure<K>, id: Id): number | null {
  return ctx.game.rules.measures[measure.kind].value(ctx, measure, id);
}

export function holds<K extends keyof ConditionKinds>(ctx: Context, condition: Condition<K>): boolean {
  return ctx.game.rules.conditions[condition.kind].holds(ctx, condition);
}

export function compare(left: number, comparison: Comparison, right: number): boolean {
  switch (comparison) {
    case "<":
      return left < right;
    case "<=":
      return left <= right;
    case "=":
      return left === right;
    case ">=":
      return left >= right;
    case ">":
      return left > right;
  }
}
