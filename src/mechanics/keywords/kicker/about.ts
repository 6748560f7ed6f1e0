import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    paid: {
      page({ word }, at) {
        if (word.startsWith("kicker")) at.cite("702.33d");
        if (word.startsWith("kicker {")) at.cite("702.33f");
      },
    },
  },
} satisfies About;
