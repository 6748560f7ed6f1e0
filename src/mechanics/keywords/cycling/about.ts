import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    cyclingAbility: {
      page(_, at) {
        at.clause("702.29c", /\byou cycle this card\b/);

        at.clause("702.29f", /\bcycles? (?:a|another)\b/);
      },
    },
  },
  terms: { events: { cycle: ["a card is cycled", "cycling"] } },
  withoutFacts: ["beingCycled", "cycledThisGame"],
} satisfies About;
