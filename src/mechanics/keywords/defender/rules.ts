import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const defender = {
  hooks: {
    keywordStopsAttack: (game, id, isLifted) =>
      hasKeyword(game, id, "defender") && !isLifted("defender") ? fact("it has defender", "702.3b") : undefined,
  },
} satisfies Mechanic;
