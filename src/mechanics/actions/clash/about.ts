import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    clash: { page: ["701.30a", "701.30b", "701.30d"], does: ["clash"] },
    clashes: { page: ["701.30a", "701.30d"], events: [] },
  },
  terms: { does: { clash: "clashes" } },
} satisfies About;
