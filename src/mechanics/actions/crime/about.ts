import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    commitsCrime: { page: "700.13", events: ["crime"] },
    expends: { page: "700.14", events: ["expend"] },
  },
  terms: { events: { crime: "a player commits a crime", expend: "a player expends an amount of mana" } },
} satisfies About;
