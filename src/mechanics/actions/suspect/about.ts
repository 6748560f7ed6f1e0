import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    gainReputation: {
      page({ reputation }, at) {
        if (reputation === "suspected") at.clause(["701.60a", "701.60c"], /\bsuspect\b/i);
      },
      does: [],
    },
    reputed: {
      page({ reputation }, at) {
        at.clause(reputation === "suspected" ? "701.60b" : "702.112b", /\b(?:suspected|renowned)\b/i);
      },
    },
  },
  withoutFacts: ["loseReputation", "gainsReputation"],
} satisfies About;
