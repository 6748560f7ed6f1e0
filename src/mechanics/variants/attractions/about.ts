import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    openAttractions: { page: ["701.51b", "717.2"], does: ["put-onto-battlefield"] },
    rollToVisit: { page: "701.52a", does: ["roll-dice"] },
    claimPrize: { page: (_, at) => at.cite("702.159b"), does: [] },
  },
  withoutFacts: ["atAttraction", "toJunkyard"],
  labels: [[/^Visit(?= —)/, "702.159a"]],
} satisfies About;
