import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    putCounters: { page: ({ action }, at) => action === "blight" && at.cite(["701.68a", "122.1a"]) },
  },
} satisfies About;
