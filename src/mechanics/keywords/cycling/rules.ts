import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

export const cycling = {
  filters: {
    cyclingAbility: {
      reads: ["anything"],
      test: (ctx, _node, id) => {
        const rule = isObject(id) ? objectOf(ctx.game, id).stack?.ability?.rule : undefined;
        return rule === "702.29a" || rule === "702.29e";
      },
      words: null,
    },
  },
} satisfies Mechanic;
