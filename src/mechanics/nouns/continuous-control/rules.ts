import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

export const continuousControl = {
  filters: {
    settledIn: {
      reads: ["summoning sickness"],
      test: (ctx, _node, id) => isObject(id) && !objectOf(ctx.game, id).summoningSick,
      words: () => ["was", "under its controller's control since their turn began", "302.6"],
    },
  },
} satisfies Mechanic;
