import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { NOT_DONE } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { topOfLibrary } from "../../../engine/state/read.ts";
import { canTake, takeKeywordAction } from "../keyword-action/rules.ts";
import { BOTTOM, sortTop } from "../libraries/sort-top.ts";
import "./ir.ts";

export const scry = {
  effects: {
    scry: {
      run: (ctx, node) => {
        const player = ctx.actor;
        const count = quantity(ctx, node.count);
        // 701.22b
        if (count === 0) return NOT_DONE;
        return takeKeywordAction(
          ctx,
          { action: "scry", instructed: count, amount: topOfLibrary(ctx.game, player, count).length },
          () => sortTop(ctx, player, count, BOTTOM, "701.22a"),
        );
      },
      oneAtATime: true,
      possible: (ctx) => canTake(ctx, { action: "scry" }),
      phrase: (ctx, node) => `scry ${quantity(ctx, node.count)}`,
    },
  },
} satisfies Mechanic;
