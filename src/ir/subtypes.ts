import type { CardType, Color } from "./terms.ts";

const words = (list: string): string[] => list.trim().split(/\s+/);

/** 205.3g */
const ARTIFACT_TYPES: readonly string[] = words(`
  Attraction Blood Bobblehead Book Clue Contraption Equipment Food Fortification Gold Incubator Infinity Junk Lander
  Map Mutagen Powerstone Spacecraft Stone Treasure Vehicle Vibranium`);

/** 205.3h */
const ENCHANTMENT_TYPES: readonly string[] = words(`
  Aura Background Cartouche Case Class Curse Plan Role Room Rune Saga Shard Shrine`);

/** 205.3i */
export const LAND_TYPES: readonly string[] = words(`
  Cave Desert Forest Gate Island Lair Locus Mine Mountain Plains Planet Power-Plant Sphere Swamp Tower Town Urza's`);

/** 205.3j */
export const PLANESWALKER_TYPES: readonly string[] = words(`
  Ajani Aminatou Angrath Arlinn Ashiok Bahamut Basri Bolas Calix Chandra Comet Dack Dakkon Daretti Davriel Dellian
  Dihada Domri Dovin Ellywick Elminster Elspeth Estrid Freyalise Garruk Gideon Grist Guff Huatli Jace Jared Jaya
  Jeska Kaito Karn Kasmina Kaya Kiora Koth Liliana Lolth Lukka Minsc Mordenkainen Nahiri Narset Niko Nissa Nixilis
  Oko Quintorius Ral Rowan Saheeli Samut Sarkhan Serra Sivitri Sorin Szat Tamiyo Tasha Teferi Teyo Tezzeret Tibalt
  Tyvar Ugin Urza Venser Vivien Vraska Vronos Will Windgrace Wrenn Xenagos Yanggu Yanling Zariel`);

/** 205.3k */
const SPELL_TYPES: readonly string[] = words(`
  Adventure Arcane Lesson Omen Trap`);

/** 205.3m */
export const CREATURE_TYPES: readonly string[] = words(`
  Advisor Aetherborn Alien Ally Angel Antelope Ape Archer Archon Armadillo Army Artificer Assassin Assembly-Worker
  Astartes Atog Aurochs Avatar Azra Badger Balloon Barbarian Bard Basilisk Bat Bear Beast Beaver Beeble Beholder
  Berserker Bird Bison Blinkmoth Boar Bringer Brushwagg Camarid Camel Capybara Caribou Carrier Cat Centaur Child
  Chimera Citizen Cleric Clown Cockatrice Construct Coward Coyote Crab Crocodile C'tan Custodes Cyberman Cyclops
  Dalek Dauthi Demigod Demon Deserter Detective Devil Dinosaur Djinn Doctor Dog Dragon Drake Dreadnought Drix Drone
  Druid Dryad Dwarf Echidna Efreet Egg Elder Eldrazi Elemental Elephant Elf Elk Employee Eternal Eye Faerie Ferret
  Fish Flagbearer Fox Fractal Frog Fungus Gamer Gamma Gargoyle Germ Giant Giraffe Gith Glimmer Gnoll Gnome Goat
  Goblin God Golem Gorgon Graveborn Gremlin Griffin Guest Hag Halfling Hamster Harpy Hedgehog Hellion Hero Hippo
  Hippogriff Homarid Homunculus Horror Horse Human Hydra Hyena Illusion Imp Incarnation Inhuman Inkling Inquisitor
  Insect Jackal Jellyfish Juggernaut Kangaroo Kavu Kirin Kithkin Knight Kobold Kor Kraken Kree Llama Lamia Lammasu
  Leech Lemur Leviathan Lhurgoyf Licid Lizard Lobster Manticore Masticore Mercenary Merfolk Metathran Minion
  Minotaur Mite Mole Monger Mongoose Monk Monkey Moogle Moonfolk Mount Mouse Mutant Myr Mystic Nautilus Necron
  Nephilim Nightmare Nightstalker Ninja Noble Noggle Nomad Nymph Octopus Ogre Ooze Orb Orc Orgg Otter Ouphe Ox
  Oyster Pangolin Peasant Pegasus Pentavite Performer Pest Phelddagrif Phoenix Phyrexian Pilot Pincher Pirate Plant
  Platypus Porcupine Possum Praetor Primarch Prism Processor Qu Rabbit Raccoon Ranger Rat Rebel Reflection Rhino
  Rigger Robot Rogue Sable Salamander Samurai Sand Saproling Satyr Scarecrow Scientist Scion Scorpion Scout
  Sculpture Seal Serf Serpent Servo Shade Shaman Shapeshifter Shark Sheep Shi'ar Siren Skeleton Skrull Skunk Slith
  Sliver Sloth Slug Snail Snake Soldier Soltari Sorcerer Spawn Specter Spellshaper Sphinx Spider Spike Spirit
  Splinter Sponge Spy Squid Squirrel Starfish Surrakar Survivor Symbiote Synth Tentacle Tetravite Thalakos Thopter
  Thrull Tiefling Toy Treefolk Trilobite Triskelavite Troll Turtle Tyranid Unicorn Utrom Vampire Varmint Vedalken
  Villain Volver Wall Walrus Warlock Warrior Weasel Weird Werewolf Whale Wizard Wolf Wolverine Wombat Worm Wraith
  Wurm Yeti Zombie Zubera`).concat("Time Lord");

/** 205.3q */
const BATTLE_TYPES: readonly string[] = ["Siege"];

/** 305.6: each basic land type, with the colour of mana that it taps for. */
export const BASIC_LAND_TYPES: ReadonlyMap<string, Color> = new Map([
  ["Plains", "W"],
  ["Island", "U"],
  ["Swamp", "B"],
  ["Mountain", "R"],
  ["Forest", "G"],
]);

const FAMILIES: readonly (readonly [readonly string[], readonly CardType[]])[] = [
  [ARTIFACT_TYPES, ["Artifact"]],
  [ENCHANTMENT_TYPES, ["Enchantment"]],
  [LAND_TYPES, ["Land"]],
  [PLANESWALKER_TYPES, ["Planeswalker"]],
  [SPELL_TYPES, ["Instant", "Sorcery"]],
  [CREATURE_TYPES, ["Creature", "Kindred"]],
  [BATTLE_TYPES, ["Battle"]],
];

/** Each subtype of the pinned edition, with the card types that it can go with (205.3d). */
export const SUBTYPES: ReadonlyMap<string, readonly CardType[]> = new Map(
  FAMILIES.flatMap(([subtypes, types]) => subtypes.map((subtype) => [subtype, types] as const)),
);

/** A subtype that is not in `SUBTYPES`, and one of the card types that it goes with. */
export interface NewSubtype {
  readonly name: string;
  readonly of: CardType;
}

/** The card types that share their subtypes with this one. Empty if it has none. */
export const sharingSubtypes = (type: CardType): readonly CardType[] =>
  FAMILIES.find(([, types]) => types.includes(type))?.[1] ?? [];

/** 205.3d: the card types that a subtype goes with. Empty if it is no subtype. */
export function familyOf(subtype: string, added: readonly NewSubtype[]): readonly CardType[] {
  const known = SUBTYPES.get(subtype);
  if (known) return known;
  const of = added.find(({ name }) => name === subtype)?.of;
  return of ? sharingSubtypes(of) : [];
}

/** Those of the new subtypes that go with a card type. */
export const newSubtypesOf = (type: CardType, added: readonly NewSubtype[]): string[] =>
  added.filter(({ of }) => sharingSubtypes(of).includes(type)).map(({ name }) => name);

/** 700.8 */
export const PARTY_TYPES: readonly string[] = ["Cleric", "Rogue", "Warrior", "Wizard"];

/** 700.12 */
export const OUTLAW_TYPES: readonly string[] = ["Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"];
