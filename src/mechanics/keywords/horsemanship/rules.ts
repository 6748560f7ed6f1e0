import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const horsemanship = {
  hooks: {
    keywordStopsBlock: (game, { blocker, attacker }) =>
      hasKeyword(game, attacker, "horsemanship") && !hasKeyword(game, blocker, "horsemanship")
        ? fact("only the attacker has horsemanship", "702.31b")
        : undefined,
  },
} satisfies Mechanic;
