import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const indestructible = {
  hooks: {
    cantBeDestroyed: (game, id) =>
      hasKeyword(game, id, "indestructible") ? fact("has indestructible", "702.12b") : undefined,
  },
} satisfies Mechanic;
