import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { castFromTop } from "../../keywords/cascade/rules.ts";
import { canTake, takeKeywordAction } from "../keyword-action/rules.ts";
import "./ir.ts";

export const discover = {
  effects: {
    discover: {
      run: (ctx, node) => {
        const amount = quantity(ctx, node.manaValue);
        return takeKeywordAction(ctx, { action: "discover", amount }, () => {
          ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} discovers ${amount}.`, "701.57a");
          const found = castFromTop(ctx, amount, true, "701.57a");
          return outcomeOf(found === undefined ? [] : [found]);
        });
      },
      possible: (ctx) => canTake(ctx, { action: "discover" }),
      phrase: () => "discover",
    },
  },
} satisfies Mechanic;
