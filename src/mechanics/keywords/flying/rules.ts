import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const flying = {
  hooks: {
    keywordStopsBlock: (game, { blocker, attacker }, isLifted) =>
      hasKeyword(game, attacker, "flying") &&
      !hasKeyword(game, blocker, "flying") &&
      !hasKeyword(game, blocker, "reach") &&
      !isLifted("flying")
        ? fact("the attacker has flying, and the blocker has neither flying nor reach", "702.9b")
        : undefined,
  },
} satisfies Mechanic;
