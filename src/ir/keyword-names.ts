// Generated from the mechanics' folders by `npm run mechanics`. Do not edit.

/** Keyword abilities (702), in lower case. */
export const KEYWORD_NAMES = [
  "absorb", "affinity", "afflict", "afterlife", "aftermath", "amplify", "annihilator", "ascend", "assist", "aura swap",
  "awaken", "backup", "banding", "bands with other", "bargain", "battle cry", "bestow", "blitz", "bloodthirst", "boast",
  "bushido", "buyback", "cascade", "casualty", "champion", "changeling", "choose a background", "cipher", "cleave",
  "companion", "compleated", "conspire", "convoke", "craft", "crew", "cumulative upkeep", "cycling", "dash", "daybound",
  "deathtouch", "decayed", "defender", "delve", "demonstrate", "dethrone", "devoid", "devour", "disguise", "disturb",
  "doctor's companion", "double strike", "dredge", "echo", "embalm", "emerge", "enchant", "encore", "enlist", "entwine",
  "epic", "equip", "escalate", "escape", "eternalize", "evoke", "evolve", "exalted", "exhaust", "exploit", "extort",
  "fabricate", "fading", "fear", "firebending", "first strike", "flanking", "flash", "flashback", "flying",
  "for mirrodin", "forecast", "forestwalk", "foretell", "fortify", "freerunning", "frenzy", "fuse", "gift", "graft",
  "gravestorm", "harmonize", "haste", "haunt", "hexproof", "hideaway", "horsemanship", "impending", "improvise",
  "increment", "indestructible", "infect", "ingest", "intimidate", "islandwalk", "job select", "jump-start", "kicker",
  "landwalk", "level up", "lifelink", "living metal", "living weapon", "madness", "mayhem", "megamorph", "melee",
  "menace", "mentor", "miracle", "mobilize", "modular", "more than meets the eye", "morph", "mountainwalk",
  "multikicker", "mutate", "myriad", "nightbound", "ninjutsu", "offering", "offspring", "outlast", "overload",
  "paradigm", "partner", "persist", "phasing", "plainswalk", "plot", "poisonous", "power-up", "protection", "prototype",
  "provoke", "prowess", "prowl", "rampage", "ravenous", "reach", "read ahead", "rebound", "reconfigure", "recover",
  "reinforce", "renown", "replicate", "retrace", "riot", "ripple", "saddle", "scavenge", "shadow", "shroud", "skulk",
  "sneak", "soulbond", "soulshift", "space sculptor", "spectacle", "splice", "split second", "spree", "squad",
  "start your engines", "station", "storied", "storm", "sunburst", "surge", "suspend", "swampwalk", "teamwork",
  "tiered", "toxic", "training", "trample", "trample over planeswalkers", "transfigure", "transmute", "tribute",
  "umbra armor", "undaunted", "undying", "unearth", "unleash", "vanishing", "vigilance", "visit", "ward", "warp",
  "web-slinging", "wither",
] as const;
export type KeywordName = (typeof KEYWORD_NAMES)[number];
