import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "warp" && at.cite("702.185c") } },
} satisfies About;
