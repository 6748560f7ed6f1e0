import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    turnKey: {
      page({ mayLock }, at) {
        at.clause(mayLock ? ["709.5f", "709.5g"] : "709.5f", /\bunlock\b/i);
      },
      does: [],
    },
    fullyUnlocks: { page: ["709.5i", /\bfully unlock\b/], events: ["unlock"] },
    unlocksThisDoor: { page: ["709.5h", /\bunlock this door\b/], events: ["unlock"] },
    unlockedDoors: { page: ["709.5j", /\bdoors?\b/] },
  },
  withoutFacts: ["doors"],
  terms: { events: { unlock: "a door is unlocked" } },
} satisfies About;
