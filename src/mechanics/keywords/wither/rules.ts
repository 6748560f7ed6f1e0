import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import { dealsWith } from "../infect/rules.ts";

export const wither = {
  hooks: {
    damageAsCounters: (game, damage) =>
      !isPlayer(damage.to) && dealsWith(game, damage, "wither") ? "702.80a" : undefined,
  },
} satisfies Mechanic;
