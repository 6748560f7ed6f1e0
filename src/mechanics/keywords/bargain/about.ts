import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "bargain" && at.clause("702.166b", /\bbargained\b/) } },
} satisfies About;
