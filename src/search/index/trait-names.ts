/** The values of `is:` that come from the printed card. */
// biome-ignore format: a line for each kind
export const TRAITS = [
  "split", "flip", "transform", "meld", "dfc", "mdfc", "adventure", "leveler", "token",
  "spell", "permanent", "historic", "modal", "vanilla", "frenchvanilla", "bear", "party", "outlaw", "hybrid", "phyrexian",
  "commander", "partner", "companion", "gamechanger", "reserved", "funny",
] as const;

// biome-ignore format: a list of names
export const LAND_CYCLES = [
  "fetchland", "shockland", "dual", "checkland", "painland", "triome",
  "fastland", "slowland", "bondland", "tangoland", "scryland", "surveilland", "gainland",
  "bikeland", "bounceland", "canopyland", "creatureland", "filterland", "pathway", "shadowland", "storageland",
  "triland", "vergeland",
] as const;

/** Those that one printing of a card may have and another lack. */
export const PRINTING_TRAITS = ["digital", "promo", "reprint"] as const;

export type Trait = (typeof TRAITS)[number];
export type LandCycle = (typeof LAND_CYCLES)[number];
