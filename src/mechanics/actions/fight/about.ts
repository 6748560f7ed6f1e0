import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    fightInPairs: { page: "701.14a", does: ["fight"] },
    fight: { page: ["701.14a", "701.14b", "701.14d"], does: ["fight", "damage"] },
    fights: { page: "701.14a", events: ["fight"] },
  },
  terms: { does: { fight: "fights" }, events: { fight: "a creature fights" } },
} satisfies About;
