import { listed, nameOf, plainNameOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import { noticeChanges } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { markObject, placeObject, reserveObject } from "../../../engine/state/write.ts";
import { NO_CHARACTERISTICS } from "../../../ir/card.ts";

export const emblems = {
  effects: {
    getEmblem: {
      run: (ctx, { abilities }) => {
        const { game, actor } = ctx;
        // An emblem has no name (114.3). This one is only what explanations and scenarios call it.
        const base = { ...NO_CHARACTERISTICS, name: `${plainNameOf(game, ctx.source)} Emblem`, abilities };
        const id = reserveObject(game, { zone: "command", nature: "emblem", owner: actor, card: null, base });
        markObject(game, id, { createdBy: ctx.source });
        placeObject(game, id);
        game.log?.say(
          `${nameOf(game, actor)} gets an emblem with ${listed(abilities.map(({ text }) => `“${text}”`))}.`,
          "114.2",
        );
        noticeChanges(game);
        return outcomeOf([id]);
      },
      phrase: () => "get an emblem",
    },
  },
} satisfies Mechanic;
