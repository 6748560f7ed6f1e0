import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    increaseSpeed: { page: "702.179c", does: [] },
    speed: { page: "702.179f" },
  },
} satisfies About;
