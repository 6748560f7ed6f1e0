import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    devoured: { page: "702.82b" },
    devour: { does: ["put-counters", "sacrifice"] },
  },
} satisfies About;
