import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    paid: {
      page({ word }, at) {
        if (word.startsWith("kicker")) at.clause("702.33d", /\bkicked\b/);
        if (word.startsWith("kicker {")) at.clause("702.33f", /\bkicked with\b/);
      },
    },
  },
} satisfies About;
