import type { About } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";

export const about = {
  kinds: {
    cyclingAbility: {
      page(_, at) {
        const event = at.steps.findLast(({ node }) => node.kind === "moves")?.node;
        if (event) at.cite(has(event.object, "self") && !has(event.object, "not") ? "702.29c" : "702.29f");
      },
    },
  },
  terms: { events: { cycle: ["a card is cycled", "cycling"] } },
  withoutFacts: ["beingCycled", "cycledThisGame"],
} satisfies About;
