import type { About } from "../../../about/about.ts";
import { ifWorded } from "../../../about/about.ts";

export const about = {
  kinds: {
    increaseSpeed: { page: "702.179c", does: [] },
    speed: { page: ifWorded("702.179f", /\b(?:your|their) speed\b/) },
  },
} satisfies About;
