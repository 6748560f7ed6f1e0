import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    shares: {
      page({ trait }, at) {
        if (trait === "name") at.clause("201.2a", /\bsame name\b|\bshares? a name\b/);
      },
    },
    variety: {
      page({ trait }, at) {
        if (trait === "name") at.clause("201.2b", /\bdifferent names\b|\bdifferently named\b/);
        if (trait === "basic land type") at.clause("305.6", /\bbasic land types?\b/);
        if (trait === "card type") at.clause("205.2a", /\bcard types?\b/);
      },
    },
  },
  withoutFacts: [
    "announcedX",
    "genericMana",

    "mostAlike",
    "extreme",
    "parity",
    "noAbilities",
    "xInManaCost",
    "repeatsManaSymbol",
  ],
} satisfies About;
