import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    fightInPairs: { page: ["701.14a", /\bfights\b/], does: ["fight"] },
    fight: { page: [["701.14a", "701.14b", "701.14d"], /\bfights?\b/i], does: ["fight", "damage"] },
    fights: { page: ["701.14a", /\bfights?\b/], events: ["fight"] },
  },
  unreadWords: [[/\bfights\b/, "701.14a"]],
  terms: { does: { fight: "fights" }, events: { fight: "a creature fights" } },
} satisfies About;
