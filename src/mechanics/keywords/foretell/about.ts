import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "foretold" && at.clause("702.143c", /\bforetold\b/) } },
} satisfies About;
