import { ownOf } from "../../../engine/characteristics/own-effects.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import "./ir.ts";

export const toxic = {
  statics: { toxic: { phrase: null } },
  hooks: {
    extraDamageCounters: (game, { source, to, combat }) => {
      if (!combat || !isPlayer(to)) return 0;
      // 702.164b
      const total = ownOf(game, source, "toxic").reduce((sum, { node }) => sum + node.amount, 0);
      if (total > 0) game.log?.say(`${nameOf(game, source)} has toxic ${total}.`, "702.164c", "120.3g");
      return total;
    },
  },
} satisfies Mechanic;
