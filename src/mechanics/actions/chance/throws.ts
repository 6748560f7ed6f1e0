import { inForce } from "../../../engine/characteristics/view.ts";
import type { Context } from "../../../engine/context.ts";
import { LimitReached } from "../../../engine/illegal.ts";

const MOST_AT_ONCE = 1000;

export function withinLimit(count: number): number {
  if (count > MOST_AT_ONCE)
    throw new LimitReached(`No more than ${MOST_AT_ONCE} coins or dice are thrown for one instruction.`);
  return count;
}

export function secondChances({ game, actor }: Context, of: "coins" | "dice"): number {
  return inForce(game, "secondChance").filter(({ ctx, node }) => node.of === of && ctx.controller === actor).length;
}
