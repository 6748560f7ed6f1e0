import type { About } from "../../../about/about.ts";

export const about = {
  kinds: {
    crews: {
      page({ to }, at) {
        if (at.role === "cant") at.clause("702.122d", /\bcrew\b/);
        else at.clause(to === "crew" ? "702.122b" : "702.171c", to === "crew" ? /\bcrew(?:s|ed)\b/ : /\bsaddle[sd]\b/);
      },
      events: ["crew"],
    },
    becomesCrewedOrSaddled: { page: ["702.122e", /\bbecomes crewed\b/], events: ["crew"] },
    saddled: { page: ["702.171b", /\bsaddled\b/] },
    tapWithPower: { does: [], cost: ["tap"] },
  },
  withoutFacts: ["becomeCrewed", "becomeSaddled", "crewsAsThough"],
  terms: { events: { crew: "a Vehicle is crewed or a Mount is saddled" } },
} satisfies About;
