import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { fact } from "../../../engine/characteristics/words/wording.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const shadow = {
  hooks: {
    keywordStopsBlock: (game, { blocker, attacker }, isLifted) =>
      (
        hasKeyword(game, attacker, "shadow")
          ? !hasKeyword(game, blocker, "shadow") && !isLifted("shadow")
          : hasKeyword(game, blocker, "shadow")
      )
        ? fact("only one of them has shadow", "702.28b")
        : undefined,
  },
} satisfies Mechanic;
