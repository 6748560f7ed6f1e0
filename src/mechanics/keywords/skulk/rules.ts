import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { characteristicsOf } from "../../../engine/characteristics/view.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const skulk = {
  hooks: {
    keywordStopsBlock: (game, { blocker, attacker }) =>
      hasKeyword(game, attacker, "skulk") &&
      (characteristicsOf(game, blocker).power ?? 0) > (characteristicsOf(game, attacker).power ?? 0)
        ? fact("the attacker has skulk, and the blocker has greater power", "702.118b")
        : undefined,
  },
} satisfies Mechanic;
