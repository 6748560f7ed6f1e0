import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    newHand: { page: ["103.5b", /\bmulligan\b/], does: [] },
    fromOpeningHand: { page: ["103.6", /\bopening hand\b/], does: [] },
    handSize: { page: ["402.2", /\bhand size\b/], does: [] },
  },
} satisfies About;
