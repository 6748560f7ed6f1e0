import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { bolster: { page: ["701.39a", "122.1a"], does: ["put-counters"] } },
} satisfies About;
