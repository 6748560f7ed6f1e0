import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    abilityTriggers: { page: ["603.3b", /\bto trigger\b/], events: [] },
    finalChapter: { page: ["714.2e", /\bfinal chapter ability\b/], events: [] },
    mentors: { page: ["702.134c", /\bmentors\b/], events: [] },
  },
  withoutFacts: ["abilityOfKeyword"],
} satisfies About;
