import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    increaseSpeed: { page: ["702.179c", /\bspeed\b/], does: [] },
    speed: { page: ["702.179f", /\b(?:your|their) speed\b/] },
  },
} satisfies About;
