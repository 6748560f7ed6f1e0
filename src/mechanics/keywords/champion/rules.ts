import type { Mechanic } from "../../../engine/rulebook.ts";
import { isObject } from "../../../engine/state/ids.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

export const champion = {
  filters: {
    championAbility: {
      reads: ["stack"],
      test: ({ game }, _node, id) => isObject(id) && objectOf(game, id).stack?.ability?.rule === "702.72a",
      words: () => ["is", "a champion ability"],
    },
  },
} satisfies Mechanic;
