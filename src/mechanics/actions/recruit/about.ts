import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    keywordAction: { page: ({ action }, at) => action === "recruit" && at.clause("701.70a", /\brecruits?\b/i) },
  },
} satisfies About;
