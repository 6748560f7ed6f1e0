import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    openAttractions: { page: [["701.51b", "717.2"], /\bopens?\b/i], does: ["put-onto-battlefield"] },
    rollToVisit: { page: ["701.52a", /\bto visit\b/], does: ["roll-dice"] },
    claimPrize: { page: ["702.159b", /\bclaim the prize\b/], does: [] },
  },
  withoutFacts: ["atAttraction", "toJunkyard"],
} satisfies About;
