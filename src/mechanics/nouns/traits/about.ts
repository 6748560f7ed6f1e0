import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    shares: {
      page({ trait }, at) {
        if (trait === "name") at.cite("201.2a");
      },
    },
    variety: {
      page({ trait }, at) {
        if (trait === "name") at.cite("201.2b");
        if (trait === "basic land type") at.cite("305.6");
        if (trait === "card type") at.cite("205.2a");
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
