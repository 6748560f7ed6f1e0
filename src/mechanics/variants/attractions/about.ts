import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    openAttractions: { page: ["701.51b", "717.2"], does: ["put-onto-battlefield"] },
    rollToVisit: { page: "701.52a", does: ["roll-dice"] },
    claimPrize: { page: (_, at) => at.words("702.159b", /claim the prize/), does: [] },
  },
  withoutFacts: ["atAttraction", "toJunkyard"],
  unreadWords: [
    [/\bopens? (?:an|two) Attractions?\b/i, "701.51b"],
    [/\broll to visit your Attractions\b/i, "701.52a"],
    [/^Visit(?= —)/, "702.159a"],
  ],
} satisfies About;
