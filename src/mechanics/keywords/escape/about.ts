import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "escape" && at.cite("702.138b") } },
} satisfies About;
