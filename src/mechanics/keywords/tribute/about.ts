import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    tributePaid: { page: "702.104b" },
    tribute: { does: ["put-counters"] },
  },
} satisfies About;
