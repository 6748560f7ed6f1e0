import { type About, byRole } from "../../../about/about.ts";

export const about = {
  kinds: {
    casts: { page: byRole({ trigger: "601.2i", cant: "601.3" }), events: ["cast"] },
    activates: { page: byRole({ cant: "602.5" }), events: ["activate"] },
    playsLand: { page: byRole({ trigger: "305.1" }), events: ["play-land"] },
    paid: {
      page({ word }, at) {
        if (word === "additional cost") at.cite("607.2i");
      },
    },
    timesPaid: { page: ({ word }, at) => word.includes("kicker") && at.cite("702.33d") },
    castAtSorcerySpeed: { page: (_, at) => !at.inNode("cant") && at.cite("307.5a") },
    targets: { page: ({ only }, at) => at.cite(only ? "115.9c" : "115.9b") },
    targetCount: { page: (_, at) => at.holder?.kind === "measures" && at.cite("115.9a") },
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
