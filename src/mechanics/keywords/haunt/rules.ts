import { selectIn, selectPermanents } from "../../../engine/characteristics/evaluate/select.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";
import { SELF } from "../../../ir/selector.ts";
import { movesTo } from "../../actions/move/rules.ts";
import "./ir.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    haunts: ObjectId;
  }
}

export const haunt = {
  effects: {
    haunt: {
      run: (ctx, node) => {
        const [haunts] = selectPermanents(ctx, node.creature);
        if (haunts === undefined) return { events: [] };
        const events = movesTo(ctx, selectIn(ctx, SELF, "graveyard"), { to: "exile" });
        for (const { arriving } of events) markObject(ctx.game, arriving, { haunts });
        return { events };
      },
      phrase: null,
    },
  },
  selectors: {
    haunted: {
      reads: ["source", "marks", "cards"],
      select: (ctx) => {
        const { haunts } = objectOf(ctx.game, ctx.source).marks;
        return haunts === undefined ? [] : [haunts];
      },
    },
  },
} satisfies Mechanic;
