import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    fromOpeningHand: { page: ["103.6", /\bopening hand\b/], does: [] },
    handSize: { page: ["402.2", /\bhand size\b/], does: [] },
  },
} satisfies About;
