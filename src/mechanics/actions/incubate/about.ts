import type { About } from "../../../about/about.ts";

export const about = {
  addsTo: {
    create: { page: ({ action }, at) => action === "incubate" && at.cite(["701.53a", "111.10i"]) },
  },
} satisfies About;
