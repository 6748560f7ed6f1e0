import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    returnToStack: { page: "707.10", does: ["copy"] },
    extraCopy: { page: "707.10", does: ["copy"] },
    copySpell: {
      page({ cards, newTargets }, at) {
        if (!at.cite(cards ? "707.12" : "707.10") && at.isImplied && at.isOwn && !cards) at.whole("707.10");
        if (newTargets) at.clause("707.10c", /\bnew targets?\b/);
      },
      does: ["copy"],
    },
    copyForEach: {
      page(_, at) {
        at.cite("707.10");
        at.clause("707.10d", /\bcould target\b/);
      },
      does: ["copy"],
    },
    copies: { events: ["copy"] },
  },
  terms: { does: { copy: "copies a spell, ability, card or permanent" }, events: { copy: "a spell is copied" } },
} satisfies About;
