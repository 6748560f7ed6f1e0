import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { evolve: { does: ["put-counters"] }, evolves: { page: "702.100b", events: [] } },
} satisfies About;
