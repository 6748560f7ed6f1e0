import type { About } from "../../../about/about.ts";

export const about = {
  withoutFacts: ["entersUntapped", "entersWithKindsOn", "inTurn", "oneOf", "willEnter", "fromSpell"],
} satisfies About;
