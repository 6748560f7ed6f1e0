/** 105.1, in the rules' order. */
export const COLORS = ["W", "U", "B", "R", "G"] as const;
export type Color = (typeof COLORS)[number];

export const COLOR_NAMES: Readonly<Record<Color, string>> = { W: "white", U: "blue", B: "black", R: "red", G: "green" };

/** 106.1b */
export const MANA_TYPES = [...COLORS, "C"] as const;
export type ManaType = (typeof MANA_TYPES)[number];

/** 205.2a, without the types that only the casual variants use. */
export const CARD_TYPES = [
  "Artifact",
  "Battle",
  "Creature",
  "Enchantment",
  "Instant",
  "Kindred",
  "Land",
  "Planeswalker",
  "Sorcery",
] as const;
export type CardType = (typeof CARD_TYPES)[number];

/** 110.4 */
export const PERMANENT_TYPES: readonly CardType[] = [
  "Artifact",
  "Battle",
  "Creature",
  "Enchantment",
  "Land",
  "Planeswalker",
];

/** 205.4a */
export const SUPERTYPES = ["Basic", "Legendary", "Snow", "World"] as const;
export type Supertype = (typeof SUPERTYPES)[number];

/** 400.1. `outside` holds a player's cards outside the game (400.11), which is not a zone but is stored as one. */
export const ZONES = ["battlefield", "stack", "exile", "command", "library", "hand", "graveyard", "outside"] as const;
export type Zone = (typeof ZONES)[number];

/** The steps in order, with the two main phases (500.1). */
export const STEPS = [
  "untap",
  "upkeep",
  "draw",
  "main1",
  "begin-combat",
  "attackers",
  "blockers",
  "first-strike",
  "damage",
  "end-combat",
  "main2",
  "end",
  "cleanup",
] as const;
export type Step = (typeof STEPS)[number];

export const COMBAT_STEPS: readonly Step[] = STEPS.slice(STEPS.indexOf("begin-combat"), STEPS.indexOf("main2"));

export type Comparison = "<" | "<=" | "=" | ">=" | ">";

/** 122.1a: what a counter such as "+1/+1" adds to power and toughness. Undefined for other kinds. */
export function boostOfCounter(kind: string): { power: number; toughness: number } | undefined {
  const match = /^([+-]\d+)\/([+-]\d+)$/.exec(kind);
  return match ? { power: Number(match[1]), toughness: Number(match[2]) } : undefined;
}
