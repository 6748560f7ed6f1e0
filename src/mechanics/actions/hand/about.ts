import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    newHand: { page: "103.5b", does: [] },
    fromOpeningHand: { page: "103.6", does: [] },
    handSize: { page: "402.2", does: [] },
  },
} satisfies About;
