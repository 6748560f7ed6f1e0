import type { About } from "../../../about/about.ts";
import { contains } from "../../../oracle/tree.ts";

export const about = {
  kinds: {
    discard: {
      page({ objects }, at) {
        at.cite("701.9a");
        if (contains(objects, ({ atRandom }) => atRandom === true)) at.cite("701.9b");
      },
      does: ["discard"],
      cost: ["discard"],
    },
    mill: { page: "701.17a", does: ["mill"], cost: ["mill"] },
    mills: { events: ["mill"] },
  },
  terms: {
    does: { discard: "makes a player discard", mill: "mills" },
    cost: { discard: "discarding", mill: "milling" },
  },
  withoutFacts: ["discardedByEffect"],
} satisfies About;
