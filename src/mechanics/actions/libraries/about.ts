import { type About, onTrigger } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";
import { contains } from "../../../oracle/tree.ts";

export const about = {
  kinds: {
    shuffles: { page: onTrigger("701.24a"), events: ["shuffle"] },
    dig: {
      page({ verb }, at) {
        if (verb === "exile") at.cite("701.13a");
        else at.cite("701.20a");
      },
      does: ({ verb }) => [verb],
    },
    look: { page: "701.20e", does: ["look"] },
    reveal: { page: "701.20a", does: ["reveal"], cost: ["reveal"] },
    shuffle: {
      page(_, at) {
        at.cite("701.24a");
        const keepsFound = contains(at.ability, ({ kind, to }) => kind === "move" && to === "library");
        if (has(at.ability, "search") && keepsFound) at.cite("701.24b");
      },
      does: ["shuffle"],
    },

    visible: {
      page({ cards }, at) {
        if (has(cards, "topOfLibrary")) at.cite("401.5");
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
