import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "gift" && at.cite("702.174k") } },
} satisfies About;
