import { quantity } from "../../../engine/characteristics/evaluate/amount.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { type Context, copyContext, DONE } from "../../../engine/context.ts";
import { begin } from "../../../engine/effects/execute.ts";
import { andThen, type Progress } from "../../../engine/effects/stages.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Effect } from "../../../ir/effect.ts";
import { checkTokenCount } from "../create/tokens.ts";
import { canTake, takeKeywordAction } from "../keyword-action/rules.ts";
import "./ir.ts";

/** 701.16a */
function investigate(ctx: Context, node: Effect<"investigate">, times: number): Progress {
  if (times === 0) return DONE;
  const { game, actor: player } = ctx;
  const once = takeKeywordAction(ctx, { action: "investigate" }, () => {
    game.log?.say(`${nameOf(game, player)} investigates.`, "701.16a");
    return begin(copyContext(ctx), { kind: "create", count: 1, tokens: [node.clue] });
  });
  return times === 1 ? once : andThen(once, () => investigate(ctx, node, times - 1));
}

export const investigateRules = {
  effects: {
    investigate: {
      run: (ctx, node) => {
        const times = quantity(ctx, node.count);
        checkTokenCount(times);
        return investigate(ctx, node, times);
      },
      oneAtATime: true,
      possible: (ctx) => canTake(ctx, { action: "investigate" }),
      phrase: () => "investigate",
    },
  },
} satisfies Mechanic;
