import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { enlistedThisCombat: { page: "702.154c" } },
  withoutFacts: ["noteEnlisting"],
} satisfies About;
