import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    putCounters: { page: ({ action }, at) => action === "support" && at.cite(["701.41a", "122.1a"]) },
  },
} satisfies About;
