import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { pairedWith: { page: "702.95b" } },
  withoutFacts: ["pair"],
} satisfies About;
