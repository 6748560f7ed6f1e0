import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { paid: { page: ({ word }, at) => word === "foretold" && at.cite("702.143c") } },
} satisfies About;
