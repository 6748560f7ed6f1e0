import { hasSubtype } from "../../../engine/characteristics/view.ts";
import { type Context, NOT_DONE } from "../../../engine/context.ts";
import { askOne } from "../../../engine/decisions/ask.ts";
import { canAttach } from "../../../engine/events/attach.ts";
import { movedBy, moveEvent } from "../../../engine/events/move.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { isIn, objectOf, objectsIn } from "../../../engine/state/read.ts";
import { updateObject } from "../../../engine/state/write.ts";

/** 702.65b, 701.12d: the cards for which both halves of the exchange can be made. */
function swappable({ game, source, actor }: Context): ObjectId[] {
  const { attachedTo, owner } = objectOf(game, source);
  if (!isIn(game, source, "battlefield") || attachedTo === null || owner !== actor) return [];
  return objectsIn(game, "hand", actor).filter(
    (card) => hasSubtype(game, card, "Aura") && canAttach(game, card, attachedTo),
  );
}

export const auraSwap = {
  effects: {
    swapAura: {
      run: (ctx) => {
        const { game, source, actor } = ctx;
        const card = askOne(game, actor, () => "which Aura to swap in", swappable(ctx));
        if (card === undefined) return NOT_DONE;
        const entering = moveEvent(game, card, "battlefield", movedBy(ctx));
        // 701.12e
        updateObject(game, entering.arriving, { attachedTo: objectOf(game, source).attachedTo });
        return { events: [entering, moveEvent(game, source, "hand", movedBy(ctx))] };
      },
      possible: (ctx) => swappable(ctx).length > 0,
      phrase: () => "exchange it with an Aura card in hand",
    },
  },
} satisfies Mechanic;
