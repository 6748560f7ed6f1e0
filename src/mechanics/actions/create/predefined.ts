/** The predefined tokens (111.10). */
import type { CardType } from "../../../ir/terms.ts";
import { expansion } from "../../../oracle/index.ts";
import type { Described } from "./ir.ts";

function colorless(type: CardType, subtypes: readonly string[], ...lines: readonly string[]): Described {
  return { colors: [], supertypes: [], types: [type], subtypes, has: { abilities: lines.map(expansion) } };
}

const artifact = (subtype: string, ...lines: readonly string[]): Described =>
  colorless("Artifact", [subtype], ...lines);

const role = (name: string, ...lines: readonly string[]): Described => ({
  ...colorless("Enchantment", ["Aura", "Role"], "Enchant creature", ...lines),
  name,
});

const FOR_ARTIFACTS = "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.";
const AS_SORCERY = "Activate only as a sorcery.";

export const CLUE = artifact("Clue", "{2}, Sacrifice ~: Draw a card.");

export const INCUBATOR: Described = {
  ...artifact("Incubator", "{2}: Transform ~."),
  back: { ...artifact("Phyrexian"), types: ["Artifact", "Creature"], power: 0, toughness: 0 },
};

export const PREDEFINED: Readonly<Record<string, Described>> = {
  treasure: artifact("Treasure", "{T}, Sacrifice ~: Add one mana of any color."),
  food: artifact("Food", "{2}, {T}, Sacrifice ~: You gain 3 life."),
  gold: artifact("Gold", "Sacrifice ~: Add one mana of any color."),
  walker: { ...colorless("Creature", ["Zombie"]), name: "Walker", colors: ["B"], power: 2, toughness: 2 },
  shard: colorless("Enchantment", ["Shard"], "{2}, Sacrifice ~: Scry 1, then draw a card."),
  clue: CLUE,
  blood: artifact("Blood", "{1}, {T}, Discard a card, Sacrifice ~: Draw a card."),
  powerstone: artifact("Powerstone", FOR_ARTIFACTS),
  incubator: INCUBATOR,
  map: artifact("Map", `{1}, {T}, Sacrifice ~: Target creature you control explores. ${AS_SORCERY}`),
  junk: artifact(
    "Junk",
    `{T}, Sacrifice ~: Exile the top card of your library. You may play it this turn. ${AS_SORCERY}`,
  ),
  lander: artifact(
    "Lander",
    "{2}, {T}, Sacrifice ~: Search your library for a basic land card, put it onto the battlefield tapped, then shuffle.",
  ),
  mutagen: artifact("Mutagen", `{1}, {T}, Sacrifice ~: Put a +1/+1 counter on target creature. ${AS_SORCERY}`),
  vibranium: artifact("Vibranium", "Indestructible", FOR_ARTIFACTS),
  "cursed role": role("Cursed", "Enchanted creature has base power and toughness 1/1."),
  "monster role": role("Monster", "Enchanted creature gets +1/+1 and has trample."),
  "royal role": role("Royal", "Enchanted creature gets +1/+1 and has ward {1}."),
  "sorcerer role": role("Sorcerer", 'Enchanted creature gets +1/+1 and has "Whenever this creature attacks, scry 1."'),
  "virtuous role": role("Virtuous", "Enchanted creature gets +1/+1 for each enchantment you control."),
  "wicked role": role("Wicked", "Enchanted creature gets +1/+1.", "When ~ dies, each opponent loses 1 life."),
  "young hero role": role(
    "Young Hero",
    'Enchanted creature has "Whenever this creature attacks, if its toughness is 3 or less, put a +1/+1 counter on it."',
  ),
};
