import type { Cost } from "../../ir/cost.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { canPay } from "../costs/pay.ts";
import { hasX } from "../costs/total.ts";
import { askNumber, MOST_X } from "../decisions.ts";
import { nameOf } from "../explain.ts";

/** The greatest X that passes a test which, once failed, no greater X passes. */
export function greatestX(min: number, passes: (x: number) => boolean): number {
  let [low, high] = [min, min + 1];
  for (; high <= MOST_X && passes(high); high *= 2) low = high;
  for (high = Math.min(high, MOST_X + 1); high - low > 1; ) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) low = middle;
    else high = middle;
  }
  return low;
}

export interface Variable {
  readonly min?: number | undefined;
  /** Whether the total cost could be paid by a context that has some X. By default, whether the cost alone could. */
  readonly affords?: (ctx: Context) => boolean;
  /** Something other than the cost may call for an X above the least, as "target creature with mana value X" does. */
  readonly mayNeedMore?: boolean;
}

/** 107.3a. Sets the context's X, and returns the words for it to end a sentence. */
export function announceX(ctx: Context, cost: Cost, variable?: () => Variable): string {
  ctx.x = 0;
  if (!hasX(cost)) return "";
  const { min = 0, affords = (payer: Context): boolean => canPay(payer, cost), mayNeedMore } = variable?.() ?? {};
  ctx.x = askNumber(ctx.game, {
    purpose: "x",
    player: ctx.actor,
    about: () => `X for ${nameOf(ctx.game, ctx.source)}`,
    min,
    max: Infinity,
    most: () => greatestX(min, (x) => affords(copyContext(ctx, { x }))),
    bearing: mayNeedMore ? undefined : "assumed is safest",
    rule: "107.3a",
  });
  return ` with X = ${ctx.x}`;
}

/** 400.7j. A source that happens to be chosen to pay its own cost is a new object to its ability all the same. */
export function forgetChosenSource(ctx: Context, cost: Cost): void {
  if (ctx.moved[ctx.source] === undefined) return;
  const namesSource = cost.some((part) => kindsIn(part).has("self") && !kindsIn(part).has("choose"));
  if (!namesSource) ctx.moved = Object.fromEntries(Object.entries(ctx.moved).filter(([id]) => id !== `${ctx.source}`));
}
