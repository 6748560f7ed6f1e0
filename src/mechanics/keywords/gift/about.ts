import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "gift" && at.clause("702.174k", /\bpromised\b/) } },
} satisfies About;
