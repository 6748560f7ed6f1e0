import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { NOT_DONE } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { canTake, takeKeywordAction } from "../keyword-action/rules.ts";
import { sortTop } from "../libraries/sort-top.ts";
import "./ir.ts";

export const surveil = {
  effects: {
    surveil: {
      run: (ctx, node) => {
        const player = ctx.actor;
        const count = quantity(ctx, node.count);
        // 701.25c
        if (count === 0) return NOT_DONE;
        return takeKeywordAction(ctx, { action: "surveil" }, () =>
          sortTop(ctx, player, count, "into the graveyard", "701.25a"),
        );
      },
      oneAtATime: true,
      possible: (ctx) => canTake(ctx, { action: "surveil" }),
      phrase: (ctx, node) => `surveil ${quantity(ctx, node.count)}`,
    },
  },
} satisfies Mechanic;
