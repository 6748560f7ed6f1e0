import { type About, byRole } from "../../../about/about.ts";
import { has } from "../../../about/described.ts";

export const about = {
  kinds: {
    lifePaidOnEntering: { page: "607.2g" },
    haveGainLife: { page: "119.7", does: ["gain-life"], cost: [] },
    exchangeLife: { page: ["701.12a", "701.12c"], does: ["set-life"] },
    exchangeLifeWith: { page: ["701.12a", "701.12g"], does: ["set-life"] },
    redistributeLife: { page: ["119.7", "119.8"], does: ["set-life"] },
    gainLife: { page: "119.3", does: ["gain-life"] },
    loseLife: { page: "119.3", does: ["lose-life"] },
    payLife: { page: "119.4", does: [], cost: ["life"] },
    setLife: {
      page: ({ total }, at) => at.cite(has(total, "product") && has(total, "life") ? "701.10d" : "119.5"),
      does: ["set-life"],
    },
    gainsLife: { page: byRole({ trigger: "119.9", replace: "119.10", cant: "119.7" }), events: ["gain-life"] },
    losesLife: { page: byRole({ cant: "119.8" }), events: ["lose-life"] },
  },
  withoutFacts: ["lifeAsTurnBegan", "causedBy", "lifeFloor"],
  terms: {
    does: {
      "gain-life": ["makes a player gain life", "lifegain"],
      "lose-life": ["makes a player lose life, other than by damage or as a payment", "drain"],
      "set-life": "sets or exchanges a life total",
    },
    events: { "gain-life": ["a player gains life", "lifegain"], "lose-life": "a player loses life" },
    cost: { life: ["paying life", "pay-life"] },
  },
} satisfies About;
