import type { About } from "../../../../about/about.ts";

export const about = {
  kinds: {
    rollAndStore: { page: "706.8a", does: ["roll-dice"] },
    rerollStored: { page: "706.8b", does: ["roll-dice"] },
  },
  withoutFacts: ["storedAlike"],
} satisfies About;
