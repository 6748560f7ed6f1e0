import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    alreadyAttached: { page: ({ beforeGrant }, at) => at.cite(beforeGrant ? "702.16p" : "702.16n") },
  },
} satisfies About;
