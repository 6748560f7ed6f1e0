import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    crews: {
      page({ to }, at) {
        if (at.role === "cant") at.cite("702.122d");
        else at.cite(to === "crew" ? "702.122b" : "702.171c");
      },
      events: ["crew"],
    },
    becomesCrewedOrSaddled: { page: ({ to }, at) => to === "crew" && at.cite("702.122e"), events: ["crew"] },
    saddled: { page: "702.171b" },
    tapWithPower: { does: [], cost: ["tap"] },
  },
  withoutFacts: ["becomeCrewed", "becomeSaddled", "crewsAsThough"],
  terms: { events: { crew: "a Vehicle is crewed or a Mount is saddled" } },
} satisfies About;
