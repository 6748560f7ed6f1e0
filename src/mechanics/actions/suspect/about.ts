import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    gainDesignation: {
      page({ designation }, at) {
        if (designation === "suspected") at.cite(["701.60a", "701.60c"]);
      },
      does: [],
    },
    designated: { page: ({ designation }, at) => at.cite(designation === "suspected" ? "701.60b" : "702.112b") },
  },
  withoutFacts: ["loseDesignation", "gainsDesignation"],
} satisfies About;
