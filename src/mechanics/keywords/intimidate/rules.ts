import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { characteristicsOf, hasType } from "../../../engine/characteristics/view.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const intimidate = {
  hooks: {
    keywordStopsBlock: (game, { blocker, attacker }) =>
      hasKeyword(game, attacker, "intimidate") &&
      !hasType(game, blocker, "Artifact") &&
      !characteristicsOf(game, blocker).colors.some((color) => characteristicsOf(game, attacker).colors.includes(color))
        ? fact("the attacker has intimidate, and the blocker is no artifact and shares no color with it", "702.13b")
        : undefined,
  },
} satisfies Mechanic;
