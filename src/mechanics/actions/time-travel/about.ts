import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { timeTravel: { page: ["701.56a", /\btime travel\b/i], does: ["put-counters", "remove-counters"] } },
} satisfies About;
