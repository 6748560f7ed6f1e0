import type { About } from "../../../about/about.ts";

export const about = {
  kinds: { copiesInDeck: { page: ["113.6n", "100.2a"], does: [] } },
} satisfies About;
