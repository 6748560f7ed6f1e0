import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    hasStanding: { page: ({ standing }, at) => at.cite(standing === "an enduring story" ? "702.195b" : "702.131c") },
  },
  withoutFacts: ["earns", "ascend"],
} satisfies About;
