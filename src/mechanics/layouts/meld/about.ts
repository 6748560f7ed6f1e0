import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { meld: { page: ["701.42a", "701.42b", "712.4a"], does: [] } },
  withoutFacts: ["hasMeldPair"],
} satisfies About;
