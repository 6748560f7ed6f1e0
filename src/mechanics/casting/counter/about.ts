import type { About } from "../../../about/about.ts";

export const about = {
  withoutFacts: ["sourceOfAbility"],
  kinds: {
    counter: { page: ["701.6a", /\bcounters? (?:target|it|that|all|up to|the|each|them|this)\b/i], does: ["counter"] },
  },
  terms: { does: { counter: ["counters a spell or ability", "counterspell"] } },
} satisfies About;
