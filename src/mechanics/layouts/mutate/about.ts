import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { mutates: { page: "702.140d", events: ["mutate"] } },
  withoutFacts: ["mutations", "mergeWith"],
  terms: { events: { mutate: "a creature mutates" } },
} satisfies About;
