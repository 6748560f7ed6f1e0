import type { About } from "../../../about/about.ts";
import { ifWorded } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";

export const about = {
  kinds: {
    takeShape: {
      page({ changes }, at) {
        if (has(changes, "setPowerToughness")) at.whole("208.2b");
      },
      does: [],
    },
    arrivingAs: {
      page: ifWorded(
        "611.2e",
        /(?<=\. )(?:It|They|He|She|(?:That|Those|Each of) [\w ]+?)(?:'s|'re| is| are| has| have)\b/,
      ),
      does: [],
    },
  },
  withoutFacts: ["entersChanged", "latest", "takeCreatureTypes"],
} satisfies About;
