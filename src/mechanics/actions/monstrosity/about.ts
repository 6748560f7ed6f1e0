import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    monstrosity: { page: ["701.37a", "701.37b", "122.1a"], does: ["put-counters"] },
    monstrous: { page: "701.37b" },
    becomesMonstrous: { page: "701.37b", events: [] },
  },
} satisfies About;
