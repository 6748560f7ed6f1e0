import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    gainDesignation: {
      page({ designation }, at) {
        if (designation === "harnessed") at.cite(["701.64a", "701.64b"]);
        if (designation === "solved") at.cite(["719.3a", "719.3b", "603.4", "608.2a"]);
      },
      does: [],
    },
    designated: {
      page({ designation }, at) {
        if (designation === "suspected") at.cite("701.60b");
        if (designation === "renowned") at.cite("702.112b");
      },
    },
  },
  withoutFacts: ["loseDesignation", "gainsDesignation"],
} satisfies About;
