import { type About, byRole } from "../../../about/about.ts";

export const about = {
  kinds: {
    casts: { page: byRole({ trigger: "601.2i", cant: "601.3" }, /\bcasts?\b/), events: ["cast"] },
    activates: { page: byRole({ cant: "602.5" }, /\bactivate/), events: ["activate"] },
    playsLand: { page: byRole({ trigger: "305.1" }, /\bplays?\b/), events: ["play-land"] },
    paid: {
      page({ word }, at) {
        if (word === "additional cost") at.clause("607.2i", /\badditional cost was paid\b/);
      },
    },
    timesPaid: { page: ["702.33d", /\bkicked\b/] },
    castAtSorcerySpeed: { page: ["307.5a", /\bsorcery couldn't have been cast\b/] },
    targets: {
      page({ only }, at) {
        at.clause(only ? "115.9c" : "115.9b", only ? /\btargets only\b/ : /\b(?:that|it) targets?\b/);
      },
    },
    targetCount: { page: ["115.9a", /\bwith (?:a single|one or more) targets?\b/] },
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
