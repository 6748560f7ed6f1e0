import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    monstrosity: { page: [["701.37a", "701.37b", "122.1a"], /\bmonstrosity\b/i], does: ["put-counters"] },
    monstrous: { page: ["701.37b", /\bmonstrous\b/] },
    counterAction: {
      page({ action }, at) {
        at.clause(action === "evolve" ? "702.100b" : "701.37b", /\b(?:evolves|monstrous)\b/);
      },
      events: [],
    },
  },
  unreadWords: [[/\bmonstrosity (?:\d+|X)\b/i, "701.37a"]],
} satisfies About;
