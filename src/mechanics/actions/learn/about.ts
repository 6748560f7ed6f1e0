import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { keywordAction: { page: ({ action }, at) => action === "learn" && at.clause("701.48a", /\blearn\b/i) } },
} satisfies About;
