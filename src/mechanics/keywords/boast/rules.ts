import { affecting } from "../../../engine/combat/effects.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isActive } from "../../../engine/state/players.ts";
import "./ir.ts";

export const boast = {
  statics: { boastsTwice: { phrase: null } },
  amounts: {
    boastsAllowed: {
      reads: ["anything"],
      value: ({ game, source }) =>
        affecting(game, "boastsTwice")(source).some(({ ctx }) => isActive(game, ctx.controller)) ? 2 : 1,
      words: null,
    },
  },
} satisfies Mechanic;
