import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    revealFirstDraw: { page: ["701.20a", /\breveal the first\b/i], does: ["reveal"] },
    revealsDraw: { page: ["603.11", /\bthis way\b/], events: ["draw"] },
  },
  withoutFacts: ["revealDraws"],
} satisfies About;
