import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    adaptsAnyway: { page: "701.46a", does: [] },
    adapt: { page: ["701.46a", "122.1a"], does: ["put-counters"] },
  },
} satisfies About;
