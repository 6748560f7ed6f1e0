import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    differentDungeons: { page: "309.7" },
    venture: {
      page: ({ into }, at) => at.cite(into ? "701.49d" : ["701.49a", "701.49b", "701.49c"]),
      does: ["venture"],
    },
    completesDungeon: { page: "309.7", events: ["dungeon"] },
    completedDungeon: { page: "309.7" },
  },
  withoutFacts: ["entersRoom"],
  terms: { does: { venture: "ventures into the dungeon" }, events: { dungeon: "a dungeon is completed" } },
} satisfies About;
