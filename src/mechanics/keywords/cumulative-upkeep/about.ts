import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { cumulativeUpkeep: { does: ["put-counters", "sacrifice"] } },
  withoutFacts: ["upkeepUnpaid", "upkeepPaid"],
} satisfies About;
