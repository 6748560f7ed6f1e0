import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    hasStanding: {
      page({ standing }, at) {
        if (standing === "an enduring story") at.words("702.195b", /\benduring story\b/);
        else at.words("702.131c", /\bcity's blessing\b/);
      },
    },
  },
  withoutFacts: ["earns", "ascend"],
} satisfies About;
