import type { About } from "../../../about/about.ts";

export const about = {
  withoutFacts: ["sourceOfAbility"],
  kinds: {
    counter: { page: "701.6a", does: ["counter"] },
  },
  terms: { does: { counter: ["counters a spell or ability", "counterspell"] } },
} satisfies About;
