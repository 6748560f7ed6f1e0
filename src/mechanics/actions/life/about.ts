import { type About, byRole } from "../../../about/about.ts";

export const about = {
  kinds: {
    lifePaidOnEntering: { page: ["607.2g", /\blife paid\b/] },
    haveGainLife: { page: ["119.7", /\bgains? \d+ life\b/], does: ["gain-life"], cost: [] },
    exchangeLife: { page: [["701.12a", "701.12c"], /\bexchanges?\b/i], does: ["set-life"] },
    exchangeLifeWith: { page: [["701.12a", "701.12g"], /\bexchanges?\b/i], does: ["set-life"] },
    redistributeLife: { page: [["119.7", "119.8"], /\bredistributes?\b/i], does: ["set-life"] },
    gainLife: { page: ["119.3", /\bgains? [^.]*?\blife\b/i], does: ["gain-life"] },
    loseLife: { page: ["119.3", /\bloses? [^.]*?\blife\b/i], does: ["lose-life"] },
    payLife: { page: ["119.4", /\bpay(?:s|ing)? [^.]*?\blife\b|\d life\b/i], does: [], cost: ["life"] },
    setLife: {
      page(_, at) {
        if (!at.clause("701.10d", /\bdouble [^.]*life total/i)) at.clause("119.5", /\blife totals? becomes?\b/);
      },
      does: ["set-life"],
    },
    gainsLife: {
      page: byRole(
        { trigger: "119.9", replace: "119.10", cant: "119.7" },
        /\bgains? (?:or lose )?life\b|\bcan't change\b/,
      ),
      events: ["gain-life"],
    },
    losesLife: { page: byRole({ cant: "119.8" }, /\bcan't (?:change|lose life)\b/), events: ["lose-life"] },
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
