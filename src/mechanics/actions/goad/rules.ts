import { selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import { namesOf } from "../../../engine/characteristics/words/names.ts";
import { outcomeOf } from "../../../engine/context.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { markObject, nextTimestamp } from "../../../engine/state/write.ts";
import { restraining, THOSE } from "../keyword-action/restraining.ts";
import { goadings } from "./attacking.ts";
import "./ir.ts";

export const goad = {
  effects: {
    goad: restraining("goad", "701.15a", [{ kind: "goaded", affected: THOSE }]),
    endGoading: {
      run: (ctx, { of }) => {
        const { game } = ctx;
        const goadingEndedAt = nextTimestamp(game);
        const ids = selectPermanents(ctx, of).filter((id) => goadings(game)(id).length > 0);
        for (const id of ids) markObject(game, id, { goadingEndedAt });
        if (ids.length > 0) game.log?.say(`The goading of ${namesOf(game, ids)} ends.`, "701.15b");
        return outcomeOf(ids);
      },
      phrase: null,
    },
  },
  filters: {
    goaded: {
      reads: ["anything"],
      test: (ctx, _node, id) => goadings(ctx.game)(id).length > 0,
      words: () => ["adjective", "goaded"],
    },
  },
} satisfies Mechanic;
