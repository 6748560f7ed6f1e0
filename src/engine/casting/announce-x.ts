import type { Cost, CostPart } from "../../ir/cost.ts";
import { isKind, kindsIn, walk } from "../../ir/node.ts";
import type { Selector } from "../../ir/selector.ts";
import { memoized } from "../../text/memoized.ts";
import { nameOf } from "../characteristics/words/names.ts";
import type { Context } from "../context.ts";
import { copyContext } from "../context.ts";
import { canPay } from "../costs/pay.ts";
import { hasX } from "../costs/total.ts";
import { askNumber, MOST_X } from "../decisions/ask.ts";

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

/** The greatest X that is tried where what is given for a cost must have X as its value. */
const MOST_MATCHED_X = 40;

/**
 * The values of X to try beyond the least, if a cost such as "discard a card with mana value X" can be paid for one X and
 * not for a smaller one. None for any other cost.
 */
export function matchedValues(cost: Cost, min: number): number[] {
  return cost.some(mustMatchX) ? valuesAbove(min) : [];
}

const valuesAbove = (min: number): number[] => Array.from({ length: MOST_MATCHED_X - min }, (_, at) => min + at + 1);

const mustMatchX = memoized((part: CostPart): boolean => {
  let isFound = false;
  walk(part, (node) => {
    isFound ||= isKind<Selector<"choose">>(node, "choose") && kindsIn([node.filter, node.together]).has("x");
  });
  return isFound;
});

export interface Variable {
  readonly min?: number | undefined;
  readonly max?: number;
  /** Whether the total cost could be paid by a context that has some X. By default, whether the cost alone could. */
  readonly affords?: (ctx: Context) => boolean;
  /** Something other than the cost may call for an X above the least, as "target creature with mana value X" does. */
  readonly mayNeedMore?: boolean;
  /** A greater X may make the rest of the cost less, so the least is not the easiest to pay. */
  readonly mayCostLess?: boolean;
}

/** 107.3a. Sets the context's X, and returns the words for it to end a sentence. */
export function announceX(ctx: Context, cost: Cost, variable?: () => Variable): string {
  ctx.x = 0;
  if (!hasX(cost)) return "";
  const {
    min = 0,
    max = Infinity,
    affords = (payer: Context): boolean => canPay(payer, cost),
    mayNeedMore,
    mayCostLess,
  } = variable?.() ?? {};
  const passes = (x: number): boolean => x <= max && affords(copyContext(ctx, { x }));
  const matched = matchedValues(cost, min);
  const leastPayable = (): number => (mayCostLess ? [min, ...valuesAbove(min)].find(passes) : undefined) ?? min;
  ctx.x = askNumber(ctx.game, {
    purpose: "x",
    player: ctx.actor,
    about: () => `X for ${nameOf(ctx.game, ctx.source)}`,
    min,
    max,
    assumed: matched.length > 0 ? [min, ...matched].find(passes) : min,
    most: () => matched.findLast(passes) ?? greatestX(leastPayable(), passes),
    bearing: mayNeedMore || matched.length > 0 ? undefined : "assumed is safest",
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
