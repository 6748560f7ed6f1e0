import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import { available } from "../../../engine/decisions/choose.ts";
import { execute } from "../../../engine/effects/execute.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isIn } from "../../../engine/state/read.ts";
import { ACTOR } from "../../../ir/selector.ts";
import { THOSE, withThose } from "../keyword-action/restraining.ts";
import { isAllowedFor, takeKeywordActionOn } from "../keyword-action/rules.ts";
import "./ir.ts";

export const exert = {
  effects: {
    exert: {
      phrase: () => "exert it",
      possible: (ctx, node) =>
        available(ctx, node.of, (id) => isIn(ctx.game, id, "battlefield")) && isAllowedFor(ctx, "exert", node.of),
      run: (ctx, node) =>
        takeKeywordActionOn(ctx, "exert", selectPermanents(ctx, node.of), (ids) => {
          for (const id of ids)
            ctx.game.log?.say(`${nameOf(ctx.game, ctx.actor)} exerts ${nameOf(ctx.game, id)}.`, "701.43a");
          execute(withThose(ctx, ids), { kind: "missUntap", what: THOSE, of: ACTOR });
          return outcomeOf(ids);
        }),
    },
  },
} satisfies Mechanic;
