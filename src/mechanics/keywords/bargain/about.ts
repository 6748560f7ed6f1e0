import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "bargain" && at.cite("702.166b") } },
} satisfies About;
