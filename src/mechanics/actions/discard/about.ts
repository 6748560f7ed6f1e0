import type { About } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";

export const about = {
  kinds: {
    discard: {
      page({ objects }, at) {
        at.clause("701.9a", /\bdiscard(?:s|ing)?\b/i);
        if (has(objects, "choose")) at.clause("701.9b", /\bdiscards?\b[^.:]* at random/i);
      },
      does: ["discard"],
      cost: ["discard"],
    },
    mill: { page: ["701.17a", /\bmills?\b/i], does: ["mill"], cost: ["mill"] },
    mills: { events: ["mill"] },
  },
  unreadWords: [[/\bmills? (?:\w+|that many) cards?\b/i, "701.17a"]],
  terms: {
    does: { discard: "makes a player discard", mill: "mills" },
    cost: { discard: "discarding", mill: "milling" },
  },
  withoutFacts: ["discardedByEffect"],
} satisfies About;
