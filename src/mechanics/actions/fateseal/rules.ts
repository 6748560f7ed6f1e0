import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { NOT_DONE } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { opponentsOf } from "../../../engine/state/players.ts";
import { asAction } from "../keyword-action/rules.ts";
import { BOTTOM, sortTop } from "../libraries/sort-top.ts";
import "./ir.ts";

export const fateseal = {
  effects: {
    fateseal: asAction<"fateseal">("fateseal", {
      run: (ctx, node) => {
        const { game } = ctx;
        const owner = askOne(game, ctx.actor, () => "whose library to fateseal", opponentsOf(game, ctx.actor));
        if (owner === undefined) return NOT_DONE;
        return sortTop(ctx, owner, quantity(ctx, node.count), BOTTOM, "701.29a");
      },
      oneAtATime: true,
      phrase: (ctx, node) => `fateseal ${quantity(ctx, node.count)}`,
    }),
  },
} satisfies Mechanic;
