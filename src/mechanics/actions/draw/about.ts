import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    draw: { page: ({ count }, at) => at.cite(count === 1 ? "121.1" : ["121.1", "121.2"]), does: ["draw"] },
    drawsFromBottom: { page: "121.1", does: [] },
    drawsSeveral: { page: "121.2a", events: ["draw"] },
    draws: {
      page(_, at) {
        if (at.role === "trigger") at.cite(["121.1", "121.2", "121.5"]);
        if (at.role === "replace") at.cite(["121.6", "614.11"]);
        if (at.role === "cant" && at.holder?.kind !== "cant") at.cite("121.2b");
      },
      events: ["draw"],
    },
  },
  withoutFacts: ["cardsDrawn", "lastDrawn"],
  terms: { does: { draw: "makes a player draw" }, events: { draw: ["a card is drawn", "draws"] } },
} satisfies About;
