import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { marksOf, objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

export const craft = {
  filters: {
    // The permanent that paid went to exile, and that card became the source.
    craftMaterial: {
      reads: ["source", "marks"],
      test: ({ game, source }, _node, id) => {
        const payer = marksOf(game, id).exiledWith;
        const exiled = payer === undefined ? null : objectOf(game, payer).next;
        return exiled !== null && objectOf(game, exiled).next === source;
      },
      words: ({ game, source }) => ["was", `used to craft ${nameOf(game, source)}`, "702.167c"],
    },
  },
} satisfies Mechanic;
