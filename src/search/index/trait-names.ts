/** The values of `is:` that come from the printed card. */
// biome-ignore format: a line for each kind
export const TRAITS = [
  "split", "flip", "transform", "meld", "dfc", "mdfc", "adventure", "leveler", "token",
  "spell", "permanent", "historic", "modal", "vanilla", "frenchvanilla", "bear", "party", "outlaw", "hybrid", "phyrexian",
  "commander", "partner", "companion", "gamechanger", "reserved", "digital", "funny",
  "fetchland", "shockland", "dual", "checkland", "painland", "triome",
  "fastland", "slowland", "bondland", "tangoland", "scryland", "surveilland", "gainland",
] as const;

export type Trait = (typeof TRAITS)[number];
