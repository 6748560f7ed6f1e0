import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    draw: {
      page({ count }, at) {
        at.clause(count === 1 ? "121.1" : ["121.1", "121.2"], /\bdraws?\b(?! step)/i);
      },
      does: ["draw"],
    },
    drawsFromBottom: { page: ["121.1", /\bdraws?\b/], does: [] },
    drawsSeveral: { page: ["121.2a", /\bwould draw\b/], events: ["draw"] },
    draws: {
      page(_, at) {
        if (at.role === "trigger") at.clause(["121.1", "121.2", "121.5"], /\bdraws?\b/);
        if (at.role === "replace") at.clause(["121.6", "614.11"], /\bwould draw\b/);
        if (at.role === "cant") at.clause("121.2b", /\bcan't draw more than one\b/);
      },
      events: ["draw"],
    },
  },
  withoutFacts: ["cardsDrawn", "lastDrawn"],
  terms: { does: { draw: "makes a player draw" }, events: { draw: ["a card is drawn", "draws"] } },
} satisfies About;
