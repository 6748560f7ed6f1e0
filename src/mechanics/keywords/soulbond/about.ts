import type { About } from "../../../about/about.ts";
import { ifWorded } from "../../../about/about.ts";

export const about = {
  kinds: { pairedWith: { page: ifWorded("702.95b", /\bpaired\b/) } },
  withoutFacts: ["pair"],
} satisfies About;
