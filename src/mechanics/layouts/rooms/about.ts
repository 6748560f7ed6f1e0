import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    changeDoor: { page: ({ mayLock }, at) => at.cite(mayLock ? ["709.5f", "709.5g"] : "709.5f"), does: [] },
    fullyUnlocks: { page: "709.5i", events: ["unlock"] },
    unlocksThisDoor: { page: "709.5h", events: ["unlock"] },
    unlockedDoors: { page: "709.5j" },
  },
  withoutFacts: ["doors"],
  terms: { events: { unlock: "a door is unlocked" } },
} satisfies About;
