import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    giveMarker: {
      page({ marker }, at) {
        if (marker === "harnessed") at.cite(["701.64a", "701.64b"]);
        else at.words(["719.3a", "719.3b", "603.4", "608.2a"], /^To solve/);
      },
      does: [],
    },
  },
  withoutFacts: ["hasMarker", "getsMarker"],
} satisfies About;
