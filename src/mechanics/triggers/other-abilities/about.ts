import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    abilityTriggers: { page: "603.3b", events: [] },
    finalChapter: { page: "714.2e", events: [] },
  },
  withoutFacts: ["abilityOfKeyword"],
} satisfies About;
