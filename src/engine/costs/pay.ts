import type { Cost, CostKinds, CostPart } from "../../ir/cost.ts";
import type { Context } from "../context.ts";
import { askYesNo } from "../decisions.ts";
import { choicesAhead } from "../effects/possible.ts";
import { listed, nameOf } from "../explain.ts";
import { type Refusal, refuse } from "../illegal.ts";
import type { CostHandler } from "../rulebook.ts";

function handlerOf<K extends keyof CostKinds>(ctx: Context, part: CostPart<K>): CostHandler<K> {
  return ctx.game.rules.costs[part.kind];
}

/** Every reason why the actor could not pay (118.3). */
export function obstaclesTo(ctx: Context, cost: Cost): Refusal[] {
  return cost.flatMap((part) => handlerOf<keyof CostKinds>(ctx, part).obstacles(ctx, part));
}

export function canPay(ctx: Context, cost: Cost): boolean {
  return obstaclesTo(ctx, cost).length === 0;
}

/** The actor pays, or the action is refused. Mana comes first, since its abilities are activated first (601.2g). */
export function payCost(ctx: Context, cost: Cost): void {
  const [obstacle, ...more] = obstaclesTo(ctx, cost);
  if (obstacle) refuse(obstacle, ...more);
  for (const part of cost.toSorted((a, b) => Number(b.kind === "mana") - Number(a.kind === "mana"))) {
    handlerOf<keyof CostKinds>(ctx, part).pay(ctx, part);
  }
}

/** A verb phrase: "pay {2} and sacrifice a creature". */
export function costText(ctx: Context, cost: Cost): string {
  return listed(cost.map((part) => handlerOf<keyof CostKinds>(ctx, part).phrase(ctx, part)));
}

/** Asks the actor whether to pay an optional cost that they can pay, and has them pay if so. */
export function offerToPay(ctx: Context, cost: Cost): boolean {
  const yes = askYesNo(ctx.game, {
    purpose: "pay",
    player: ctx.actor,
    about: () => `whether to ${costText(ctx, cost)} for ${nameOf(ctx.game, ctx.source)}`,
    leadsTo: () => choicesAhead(ctx, cost),
  });
  if (yes) payCost(ctx, cost);
  return yes;
}
