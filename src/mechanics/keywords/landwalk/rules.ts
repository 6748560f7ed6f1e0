import { affecting } from "../../../engine/combat/effects.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const landwalk = {
  statics: { blocksDespiteLandwalk: { phrase: null }, blockedDespiteLandwalk: { phrase: null } },
  hooks: {
    ignoresEvasion: (game, attacker, { ctx: { ability } }, blocker) =>
      ability?.rule === "702.14c" &&
      (affecting(game, "blocksDespiteLandwalk")(blocker).length > 0 ||
        affecting(
          game,
          "blockedDespiteLandwalk",
        )(attacker).some(({ node }) => !node.name || ability.text.toLowerCase().includes(node.name))),
  },
} satisfies Mechanic;
