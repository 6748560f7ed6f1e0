import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { kicks: { page: "702.33d", events: ["cast"] } },
  withoutFacts: ["beingCast", "discardedAsCast"],
} satisfies About;
