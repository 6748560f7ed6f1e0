import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    revealFirstDraw: { page: "701.20a", does: ["reveal"] },
    revealsDraw: { page: "603.11", events: ["draw"] },
  },
  withoutFacts: ["revealDraws"],
} satisfies About;
