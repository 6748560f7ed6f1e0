import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "escape" && at.clause("702.138b", /\bescaped\b/) } },
} satisfies About;
