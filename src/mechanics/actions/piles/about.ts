import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    separate: { page: ["700.3", "700.3a", "700.3d"], does: [] },
    exilePiles: { page: ["406.3", "700.3"], does: [] },
    pile: { zones: ({ of }, zones) => zones.of(of) },
    unchosen: { zones: ({ among }, zones) => zones.fitting(among) },
  },
  withoutFacts: ["choosePile", "shufflePile", "lookAtPiles", "turnPileUp", "ownPile", "everyPile", "topOfPile"],
} satisfies About;
