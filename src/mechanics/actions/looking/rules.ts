import { selectIn } from "../../../engine/characteristics/evaluate/select.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import { nameOf, namesOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import { noticeChanges } from "../../../engine/events/perform.ts";
import type { Game } from "../../../engine/game.ts";
import { onlyWhen } from "../../../engine/hook-conditions.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { PlayerId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject, updateObject } from "../../../engine/state/write.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The players who have been allowed to look at it in exile (406.3). */
    seenBy: readonly PlayerId[];
  }
}

function noteWhoMayLook(game: Game): void {
  for (const { ctx, node } of inForce(game, "mayLookInExile")) {
    for (const id of selectIn(ctx, node.cards, "exile")) {
      const { seenBy = [] } = objectOf(game, id).marks;
      if (!seenBy.includes(ctx.controller)) markObject(game, id, { seenBy: [...seenBy, ctx.controller] });
    }
  }
}

export const looking = {
  effects: {
    turnUpInExile: {
      run: (ctx, { cards }) => {
        const { game } = ctx;
        const ids = selectIn(ctx, cards, "exile");
        for (const id of ids) updateObject(game, id, { faceDown: null });
        if (ids.length > 0) game.log?.say(`${nameOf(game, ctx.actor)} turns ${namesOf(game, ids)} face up.`, "406.3");
        noticeChanges(game);
        return outcomeOf(ids);
      },
      phrase: () => "turn it face up",
    },
  },
  statics: {
    mayLookInExile: { phrase: (ctx) => `${nameOf(ctx.game, ctx.controller)} may look at those cards in exile` },
  },
  hooks: { afterChanges: onlyWhen({ effect: "mayLookInExile" }, noteWhoMayLook) },
} satisfies Mechanic;
