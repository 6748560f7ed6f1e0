import type { InForce } from "../../../engine/characteristics/view.ts";
import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { LazyRefusal } from "../../../engine/combat/constraints.ts";
import { type Affecting, affecting, refusalAbout } from "../../../engine/combat/effects.ts";
import { affectedText } from "../../../engine/combat/statics.ts";
import type { Game } from "../../../engine/game.ts";
import { flatMap } from "../../../engine/lists.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import type { ObjectId, PlayerId } from "../../../engine/state/ids.ts";
import { isPlayer } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** Effects with an earlier timestamp no longer goad it (613.11). */
    goadingEndedAt: number;
  }
}

/** The effects that goad each creature. It is good until the game is next written to. */
export function goadings(game: Game): Affecting<"goaded"> {
  const all = affecting(game, "goaded");
  if (all.isEmpty) return all;
  const current = (id: ObjectId): readonly InForce<"goaded">[] =>
    all(id).filter(({ timestamp }) => timestamp > (objectOf(game, id).marks.goadingEndedAt ?? -1));
  return Object.assign(current, { isEmpty: false });
}

export const goadedAttackers = {
  statics: { goaded: { phrase: (ctx, node) => `${affectedText(ctx, node.affected)} must attack as goaded` } },
  hooks: {
    attackRequirements: (game) => {
      const goaded = goadings(game);
      if (goaded.isEmpty) return undefined;
      // 701.15d
      const goaders = (id: ObjectId): PlayerId[] => [...new Set(goaded(id).map(({ ctx }) => ctx.controller))];
      const must = (id: ObjectId, goader: PlayerId, what: string): LazyRefusal =>
        refusalAbout(game, id, `is goaded by ${nameOf(game, goader)}, so it must ${what} if able`, "701.15b", "508.1d");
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
