import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    putCounters: { page: ({ action }, at) => action === "support" && at.clause(["701.41a", "122.1a"], /\bsupport\b/i) },
  },
} satisfies About;
