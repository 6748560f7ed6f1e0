import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { refusalAbout } from "../../../engine/combat/effects.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const menace = {
  hooks: {
    minimumBlockers: (game, id) =>
      hasKeyword(game, id, "menace")
        ? {
            count: 2,
            why: refusalAbout(
              game,
              id,
              "has menace, so it can't be blocked by just one creature",
              "702.111b",
              "509.1b",
            ),
          }
        : undefined,
  },
} satisfies Mechanic;
