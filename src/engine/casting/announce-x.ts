import type { Cost } from "../../ir/cost.ts";
import { kindsIn } from "../../ir/node.ts";
import type { Context } from "../context.ts";
import { hasX } from "../costs/total.ts";
import { askNumber } from "../decisions.ts";
import { nameOf } from "../explain.ts";

/** 107.3a. Sets the context's X, and returns the words for it to end a sentence. */
export function announceX(ctx: Context, cost: Cost, min = 0): string {
  ctx.x = 0;
  if (!hasX(cost)) return "";
  const about = (): string => `X for ${nameOf(ctx.game, ctx.source)}`;
  ctx.x = askNumber(ctx.game, { purpose: "x", player: ctx.actor, about, min, max: Infinity, rule: "107.3a" });
  return ` with X = ${ctx.x}`;
}

/** 400.7j. A source that happens to be chosen to pay its own cost is a new object to its ability all the same. */
export function forgetChosenSource(ctx: Context, cost: Cost): void {
  if (ctx.moved[ctx.source] === undefined) return;
  const namesSource = cost.some((part) => kindsIn(part).has("self") && !kindsIn(part).has("choose"));
  if (!namesSource) ctx.moved = Object.fromEntries(Object.entries(ctx.moved).filter(([id]) => id !== `${ctx.source}`));
}
