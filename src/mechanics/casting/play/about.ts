import type { About } from "../../../about/about.ts";
import { manner } from "../../../about/kinds/casting.ts";

export const about = {
  kinds: {
    play: {
      page(node, at) {
        manner(node, at);
        if (at.abilityKind !== "static") at.cite("608.2g");
      },
      does: ["cast"],
    },
    nextSpell: { page: "611.2f", does: [] },
  },
  withoutFacts: ["playedThisWay", "beingPlayed"],
  terms: { does: { cast: ["casts or plays a card, or lets a player do so", "play"] } },
} satisfies About;
