import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { sortAbilities } from "../../../engine/state/sorted-abilities.ts";

export const aftermath = {
  hooks: {
    // 702.127a
    withholdsFace: (game, id, face) => {
      const { card, zone } = objectOf(game, id);
      const half = card?.faces[face];
      return half !== undefined && zone !== "graveyard" && sortAbilities(half.abilities).keywords.includes("aftermath");
    },
  },
} satisfies Mechanic;
