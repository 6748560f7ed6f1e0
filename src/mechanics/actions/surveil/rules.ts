import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, NOT_DONE } from "../../../engine/context.ts";
import { askYesNo } from "../../../engine/decisions/ask.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { canTake, takeKeywordAction } from "../keyword-action/rules.ts";
import { sortTop } from "../libraries/sort-top.ts";
import "./ir.ts";

function additionalCards({ game, actor: player }: Context): number {
  return inForce(game, "surveilMore").reduce((sum, { ctx, node }) => {
    const about = (): string => `whether to look at more cards for ${nameOf(game, ctx.source)}`;
    return ctx.controller === player && askYesNo(game, { purpose: "may", player, about }) ? sum + node.count : sum;
  }, 0);
}

export const surveil = {
  statics: { surveilMore: { phrase: null } },
  effects: {
    surveil: {
      run: (ctx, node) => {
        const player = ctx.actor;
        const count = quantity(ctx, node.count);
        // 701.25c
        if (count === 0) return NOT_DONE;
        return takeKeywordAction(ctx, { action: "surveil" }, () =>
          sortTop(ctx, player, count + additionalCards(ctx), "into the graveyard", "701.25a"),
        );
      },
      oneAtATime: true,
      possible: (ctx) => canTake(ctx, { action: "surveil" }),
      phrase: (ctx, node) => `surveil ${quantity(ctx, node.count)}`,
    },
  },
} satisfies Mechanic;
