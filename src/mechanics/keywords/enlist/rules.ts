import { DONE } from "../../../engine/context.ts";
import { commit } from "../../../engine/events/perform.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import { markObject } from "../../../engine/state/write.ts";

declare module "../../../engine/state/object.ts" {
  interface ObjectMarks {
    /** The timestamp of the last combat in which it enlisted a creature. */
    enlistedIn: number;
  }
}

export const enlist = {
  effects: {
    noteEnlisting: {
      run: ({ game, source, actor }) => {
        markObject(game, source, { enlistedIn: game.state.marks.combat?.timestamp });
        commit(game, [{ kind: "keywordAction", action: "enlist", player: actor, object: source }]);
        return DONE;
      },
      phrase: null,
    },
  },
  filters: {
    enlistedThisCombat: {
      reads: ["anything"],
      test: ({ game }, _node, id) => {
        const { combat } = game.state.marks;
        return !!combat && isObject(id) && objectOf(game, id).marks.enlistedIn === combat.timestamp;
      },
      words: () => ["has", "a creature enlisted this combat", "702.154c"],
    },
  },
} satisfies Mechanic;
