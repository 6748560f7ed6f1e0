import { hasKeyword } from "../../../engine/characteristics/abilities.ts";
import { namesOf } from "../../../engine/characteristics/words/names.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";

export const vigilance = {
  hooks: {
    tapsToAttack: (game, attackers) => {
      const vigilant = attackers.filter((id) => hasKeyword(game, id, "vigilance"));
      if (vigilant.length === 0) return attackers;
      game.log?.didNot(`Attacking does not tap ${namesOf(game, vigilant)}, because of vigilance.`, "702.20b");
      return attackers.filter((id) => !hasKeyword(game, id, "vigilance"));
    },
  },
} satisfies Mechanic;
