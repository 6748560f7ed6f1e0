import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "warp" && at.clause("702.185c", /\bwarped\b/) } },
} satisfies About;
