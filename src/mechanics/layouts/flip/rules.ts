import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import { noticeChanges } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    flipped: boolean;
  }
}

export const flipCards = {
  modifications: {
    flipHalves: {
      reads: ["marks"],
      changes: ["characteristics"],
      holdsText: true,
      layer: "1",
      apply: (ctx, { top, bottom }, old, id) => {
        const [up, down] = objectOf(ctx.game, id).marks.flipped ? [bottom, top] : [top, bottom];
        if (old.name !== down.name) return old;
        const others = old.abilities.filter((ability) => !down.abilities.includes(ability));
        return { ...up, colors: old.colors, manaCost: old.manaCost, abilities: [...up.abilities, ...others] };
      },
      phrase: () => "has the half that its status turns up",
    },
  },
  effects: {
    flipPermanent: {
      run: (ctx, node) => {
        const { game } = ctx;
        const ids = selectPermanents(ctx, node.objects).filter((id) => !objectOf(game, id).marks.flipped);
        for (const id of ids) {
          game.log?.say(`${nameOf(game, id)} flips.`, "710.2");
          markObject(game, id, { flipped: true });
        }
        noticeChanges(game);
        return outcomeOf(ids);
      },
      phrase: () => "flip it",
    },
  },
} satisfies Mechanic;
