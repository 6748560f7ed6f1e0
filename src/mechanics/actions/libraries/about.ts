import { type About, onTrigger } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";
import { EXILE } from "../move/about.ts";

const REVEAL = /\breveal(?:s|ing)?\b/i;

export const about = {
  kinds: {
    shuffles: { page: onTrigger("701.24a", /\bshuffle/), events: ["shuffle"] },
    dig: {
      page({ verb }, at) {
        if (verb === "exile") at.clause("701.13a", EXILE);
        else at.clause("701.20a", REVEAL);
      },
      does: ({ verb }) => [verb],
    },
    look: { page: ["701.20e", /\blooks? at\b/i], does: ["look"] },
    reveal: { page: ["701.20a", REVEAL], does: ["reveal"], cost: ["reveal"] },
    shuffle: {
      page(_, at) {
        at.clause("701.24a", /\bshuffles?\b/i);
        if (has(at.ability, "search")) at.clause("701.24b", /\bshuffles? and puts?\b/);
      },
      does: ["shuffle"],
    },

    visible: {
      page({ cards }, at) {
        if (has(cards, "topOfLibrary")) at.clause("401.5", /\btop card\b/);
      },
      does: ({ to }) => [to === "you" ? "look" : "reveal"],
    },
    bottomOfLibrary: { zones: ["library"] },
    firstInLibrary: { zones: ["library"] },
  },
  withoutFacts: ["cardsToTotal"],
  terms: {
    does: {
      look: "looks at hidden cards",
      reveal: "reveals cards",

      shuffle: "shuffles a library",
    },
    events: { shuffle: "a library is shuffled" },
    cost: { reveal: "revealing a card" },
  },
} satisfies About;
