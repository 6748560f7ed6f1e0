import { type About, byRole, ifWorded } from "../../../about/about.ts";

export const about = {
  kinds: {
    casts: { page: byRole({ trigger: "601.2i", cant: "601.3" }), events: ["cast"] },
    activates: { page: byRole({ cant: "602.5" }), events: ["activate"] },
    playsLand: { page: byRole({ trigger: "305.1" }), events: ["play-land"] },
    paid: {
      page({ word }, at) {
        if (word === "additional cost") at.clause("607.2i", /\badditional cost was paid\b/);
      },
    },
    timesPaid: { page: ifWorded("702.33d", /\bkicked\b/) },
    castAtSorcerySpeed: { page: ifWorded("307.5a", /\bsorcery couldn't have been cast\b/) },
    targets: { page: ({ only }, at) => at.cite(only ? "115.9c" : "115.9b") },
    targetCount: { page: ifWorded("115.9a", /\bwith (?:a single|one or more) targets?\b/) },
  },
  withoutFacts: [
    "targetsOf",
    "wasCast",

    "casterOf",
    "castThisTurn",
    "phyrexianInManaCost",
    "spellsThisTurn",
    "doubleX",
    "nthCast",
    "fromSource",
    "loyaltyAbility",
    "chosenAsCast",
    "asCast",
    "castBefore",
  ],
  terms: {
    events: {
      activate: "an ability is activated",
      cast: ["a spell is cast", "casts"],
      "play-land": "a land is played",
    },
  },
} satisfies About;
