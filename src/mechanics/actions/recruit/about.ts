import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    keywordAction: { page: ({ action }, at) => action === "recruit" && at.cite("701.70a") },
  },
} satisfies About;
