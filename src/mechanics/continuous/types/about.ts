import type { About } from "../../../about/about.ts";
import { first, has } from "../../../about/described.ts";

export const about = {
  kinds: {
    takeShape: {
      page({ changes }, at) {
        if (has(changes, "setPowerToughness")) at.whole("208.2b");
      },
      does: [],
    },
    arrivingAs: {
      page: (node, at) => at.cite("611.2e", first(node, "addTypes", "setSubtypes", "setCardTypes", "gainAbilities")),
      does: [],
    },
  },
  withoutFacts: ["entersChanged", "latest", "takeCreatureTypes"],
} satisfies About;
