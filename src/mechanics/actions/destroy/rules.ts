import { controllerOf } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Context } from "../../../engine/context.ts";
import { available, selectFor } from "../../../engine/decisions/choose.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import { notePayment } from "../../../engine/mana/ability-payments.ts";
import { banOnSacrificing } from "../../../engine/mana/forbidden-payments.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { Id } from "../../../engine/state/ids.ts";
import { isIn } from "../../../engine/state/read.ts";
import type { Selector } from "../../../ir/selector.ts";
import { isChosenAlongside, isForbidden, isInFull, nounText, outcomeOfVerb } from "../move/moving.ts";
import "./ir.ts";

/** 701.21a */
const canSacrifice =
  (ctx: Context, objects: Selector) =>
  (id: Id): boolean =>
    !isChosenAlongside(ctx, objects, id) &&
    isIn(ctx.game, id, "battlefield") &&
    controllerOf(ctx.game, id) === ctx.actor &&
    !isForbidden(ctx, id, "graveyard", "sacrifice") &&
    !banOnSacrificing(ctx, id);

export const destroying = {
  effects: {
    destroy: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectFor(ctx, node.objects, {
          usable: (id) => isIn(game, id, "battlefield"),
          about: "what to destroy",
        });
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { verb: "destroy", ...movedBy(ctx) })),
          outcome: outcomeOfVerb(game, "destroy", ids.length > 0),
        };
      },
      phrase: (ctx, node) => `destroy ${nounText(ctx, node.objects)}`,
    },
    sacrifice: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectFor(ctx, node.objects, {
          usable: canSacrifice(ctx, node.objects),
          about: "what to sacrifice",
        });
        notePayment(ctx, "sacrifices", ids.length);
        if (ids.length === 0) game.log?.didNot(`${nameOf(game, ctx.actor)} sacrifices nothing.`, "701.21a");
        return {
          events: ids.map((id) => moveEvent(game, id, "graveyard", { verb: "sacrifice", ...movedBy(ctx) })),
          outcome: outcomeOfVerb(game, "sacrifice", isInFull(ctx, node.objects, ids.length)),
        };
      },
      possible: (ctx, node) => available(ctx, node.objects, canSacrifice(ctx, node.objects)),
      phrase: (ctx, node) => `sacrifice ${nounText(ctx, node.objects)}`,
    },
  },
} satisfies Mechanic;
