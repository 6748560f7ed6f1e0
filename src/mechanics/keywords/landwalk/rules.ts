import { affecting } from "../../../engine/combat/effects.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const landwalk = {
  statics: { blockedDespiteLandwalk: { phrase: null } },
  hooks: {
    ignoresEvasion: (game, attacker, { ctx: { ability } }) =>
      ability?.rule === "702.14c" &&
      affecting(
        game,
        "blockedDespiteLandwalk",
      )(attacker).some(({ node }) => !node.name || ability.text.toLowerCase().endsWith(node.name)),
  },
} satisfies Mechanic;
