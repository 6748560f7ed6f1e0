import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { includes } from "../../../engine/characteristics/evaluate/fits.ts";
import { inForce } from "../../../engine/characteristics/view.ts";
import type { Damage } from "../../../engine/events/damage.ts";
import type { Game } from "../../../engine/game.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import "./ir.ts";

export function dealsWith(game: Game, { source, to }: Damage, keyword: "infect" | "wither"): boolean {
  return (
    hasKeyword(game, source, keyword) ||
    inForce(game, "damageAsThough").some(
      ({ ctx, node }) => node.keyword === keyword && (!node.to || includes(ctx, node.to, to)),
    )
  );
}

export const infect = {
  statics: { damageAsThough: { phrase: null } },
  hooks: {
    damageAsCounters: (game, damage) => {
      if (!dealsWith(game, damage, "infect")) return undefined;
      return isPlayer(damage.to) ? "702.90b" : "702.90c";
    },
  },
} satisfies Mechanic;
