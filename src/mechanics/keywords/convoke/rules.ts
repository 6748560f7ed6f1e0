import { nameOf } from "../../../engine/characteristics/words/names.ts";
import type { Mechanic } from "../../../engine/rulebook.ts";
import { objectOf } from "../../../engine/state/read.ts";
import "./ir.ts";

export const convoke = {
  selectors: {
    convokers: { reads: ["anything"], select: ({ game, source }) => objectOf(game, source).cast?.paidWith ?? [] },
  },
  filters: {
    helpedPay: {
      reads: ["anything"],
      test: ({ game, source }, _node, id) => objectOf(game, source).cast?.paidWith?.includes(id) ?? false,
      words: ({ game, source }) => ["was", `tapped to help pay for ${nameOf(game, source)}`, "702.51c"],
    },
  },
} satisfies Mechanic;
