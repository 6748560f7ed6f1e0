import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { characteristicsOf, hasType } from "../../../engine/characteristics/view.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const fear = {
  hooks: {
    keywordStopsBlock: (game, { blocker, attacker }) =>
      hasKeyword(game, attacker, "fear") &&
      !hasType(game, blocker, "Artifact") &&
      !characteristicsOf(game, blocker).colors.includes("B")
        ? fact("the attacker has fear, and the blocker is neither black nor an artifact", "702.36b")
        : undefined,
  },
} satisfies Mechanic;
