import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    gainDesignation: {
      page({ designation }, at) {
        if (designation === "suspected") at.clause(["701.60a", "701.60c"], /\bsuspect\b/i);
      },
      does: [],
    },
    designated: {
      page({ designation }, at) {
        at.clause(designation === "suspected" ? "701.60b" : "702.112b", /\b(?:suspected|renowned)\b/i);
      },
    },
  },
  withoutFacts: ["loseDesignation", "gainsDesignation"],
} satisfies About;
