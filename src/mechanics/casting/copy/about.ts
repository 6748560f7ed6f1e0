import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    returnToStack: { page: "707.10", does: ["copy"] },
    extraCopy: { page: "707.10", does: ["copy"] },
    copySpell: {
      page({ cards, newTargets }, at) {
        if (cards) at.cite("707.12");
        else at.citeEvenIfImplied("707.10");
        if (newTargets) at.cite("707.10c");
      },
      does: ["copy"],
    },
    copyForEach: {
      page(_, at) {
        at.cite("707.10");
        at.cite("707.10d");
      },
      does: ["copy"],
    },
    copies: { events: ["copy"] },
  },
  terms: { does: { copy: "copies a spell, ability, card or permanent" }, events: { copy: "a spell is copied" } },
} satisfies About;
