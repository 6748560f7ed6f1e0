import type { Context } from "../../../engine/context.ts";
import { quantity } from "../../../engine/evaluate/amount.ts";
import { selectFor } from "../../../engine/evaluate/choose.ts";
import { available } from "../../../engine/evaluate/select.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { counted, nameOf } from "../../../engine/explain.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn, topOfLibrary } from "../../../engine/state/read.ts";
import { isForbidden, isInFull, nounText, outcomeOfVerb } from "../move/moving.ts";
import "./ir.ts";

const canDiscard =
  (ctx: Context) =>
  (id: Id): boolean =>
    isIn(ctx.game, id, "hand") &&
    objectOf(ctx.game, id).owner === ctx.actor &&
    !isForbidden(ctx, id, "graveyard", "discard");

export const discarding = {
  effects: {
    discard: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectFor(ctx, node.objects, { usable: canDiscard(ctx), about: "what to discard" });
        if (ids.length === 0) game.log?.didNot(`${nameOf(game, ctx.actor)} discards nothing.`, "701.9a");
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { ...movedBy(ctx), verb: "discard" })),
          outcome: outcomeOfVerb(game, "discard", isInFull(ctx, node.objects, ids.length)),
        };
      },
      possible: (ctx, node) => available(ctx, node.objects, canDiscard(ctx)),
      phrase: (ctx, node) => `discard ${nounText(ctx, node.objects)}`,
    },
    mill: {
      run: (ctx, node) => {
        const { game } = ctx;
        const count = quantity(ctx, node.count);
        const ids = topOfLibrary(game, ctx.actor, count);
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { ...movedBy(ctx), verb: "mill" })),
          outcome: outcomeOfVerb(game, "mill", ids.length === count),
        };
      },
      // 701.17b
      possible: (ctx, node) => objectsIn(ctx.game, "library", ctx.actor).length >= quantity(ctx, node.count),
      phrase: (ctx, node) => `mill ${counted(quantity(ctx, node.count), "card")}`,
    },
  },
} satisfies Mechanic;
