import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { LazyRefusal } from "../../../engine/combat/constraints.ts";
import { about, affecting } from "../../../engine/combat/effects.ts";
import { affectedText } from "../../../engine/combat/statics.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isPlayer } from "../../../engine/state/ids.ts";

export const goadedAttackers = {
  statics: { goaded: { phrase: (ctx, node) => `${affectedText(ctx, node.affected)} must attack as goaded` } },
  hooks: {
    attackRequirements: (game) => {
      const goaded = affecting(game, "goaded");
      if (goaded.isEmpty) return undefined;
      // 701.15d
      const goaders = (id: ObjectId): PlayerId[] => [...new Set(goaded(id).map(({ ctx }) => ctx.controller))];
      const must = (id: ObjectId, goader: PlayerId, what: string): LazyRefusal =>
        about(game, id, `is goaded by ${nameOf(game, goader)}, so it must ${what} if able`, "701.15b", "508.1d");
      return {
        ofAttacker: (id) => goaders(id).map((goader) => must(id, goader, "attack")),
        ofAttack: ({ actor, target }) =>
          flatMap(goaders(actor), (goader) =>
            isPlayer(target) && target !== goader ? [must(actor, goader, "attack another player")] : [],
          ),
      };
    },
  },
} satisfies Mechanic;
