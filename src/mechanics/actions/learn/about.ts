import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: { keywordAction: { page: ({ action }, at) => action === "learn" && at.cite("701.48a") } },
} satisfies About;
