import type { PrintedCard } from "./printed.ts";

/** A card in the form that a scenario's custom cards have. `~` is the card itself. */
function card(name: string, mana_cost: string, type_line: string, ...lines: string[]): PrintedCard {
  return { name, mana_cost, type_line, oracle_text: lines.join("\n") };
}

function creature(name: string, cost: string, subtypes: string, size: string, ...lines: string[]): PrintedCard {
  const [power, toughness] = size.split("/");
  const types = subtypes.includes("—") ? subtypes : `Creature — ${subtypes}`;
  return { ...card(name, cost, types, ...lines), power, toughness };
}

function land(name: string, ...lines: string[]): PrintedCard {
  return card(name, "", "Land", ...lines);
}

const lands = [
  ...["Plains", "Island", "Swamp", "Mountain", "Forest"].map((type) => card(type, "", `Basic Land — ${type}`)),
  card("Wastes", "", "Basic Land", "{T}: Add {C}."),
  land("Ancient Tomb", "{T}: Add {C}{C}. ~ deals 2 damage to you."),
  land("Exotic Orchard", "{T}: Add one mana of any color that a land an opponent controls could produce."),
  card("Gaea's Cradle", "", "Legendary Land", "{T}: Add {G} for each creature you control."),
  land("Meteor Crater", "{T}: Choose a color of a permanent you control. Add one mana of that color."),
  land("Reflecting Pool", "{T}: Add one mana of any type that a land you control could produce."),
  card("Urborg, Tomb of Yawgmoth", "", "Legendary Land", "Each land is a Swamp in addition to its other land types."),
];

const creatures = [
  creature(
    "Beza, the Bounding Spring",
    "{2}{W}{W}",
    "Legendary Creature — Elemental Elk",
    "4/5",
    "When ~ enters, create a Treasure token if an opponent controls more lands than you. " +
      "You gain 4 life if an opponent has more life than you. " +
      "Create two 1/1 blue Fish creature tokens if an opponent controls more creatures than you. " +
      "Draw a card if an opponent has more cards in hand than you.",
  ),
  creature("Birds of Paradise", "{G}", "Bird", "0/1", "Flying", "{T}: Add one mana of any color."),
  creature(
    "Blood Artist",
    "{1}{B}",
    "Vampire",
    "0/1",
    "Whenever ~ or another creature dies, target player loses 1 life and you gain 1 life.",
  ),
  creature("Centaur Courser", "{2}{G}", "Centaur Warrior", "3/3"),
  creature(
    "Clone",
    "{3}{U}",
    "Shapeshifter",
    "0/0",
    "You may have ~ enter as a copy of any creature on the battlefield.",
  ),
  creature("Colossal Dreadmaw", "{4}{G}{G}", "Dinosaur", "6/6", "Trample"),
  creature(
    "Corpsejack Menace",
    "{2}{B}{G}",
    "Fungus",
    "4/4",
    "If one or more +1/+1 counters would be put on a creature you control, twice that many +1/+1 counters are put on it instead.",
  ),
  creature("Darksteel Myr", "{3}", "Artifact Creature — Myr", "0/1", "Indestructible"),
  creature("Elvish Visionary", "{1}{G}", "Elf Shaman", "1/1", "When ~ enters, draw a card."),
  creature("Endless One", "{X}", "Eldrazi", "0/0", "~ enters with X +1/+1 counters on it."),
  creature("Giant Spider", "{3}{G}", "Spider", "2/4", "Reach"),
  creature("Gladecover Scout", "{G}", "Elf Scout", "1/1", "Hexproof"),
  creature("Grizzly Bears", "{1}{G}", "Bear", "2/2"),
  creature("Hill Giant", "{3}{R}", "Giant", "3/3"),
  creature("Llanowar Elves", "{G}", "Elf Druid", "1/1", "{T}: Add {G}."),
  creature("Marchesa's Emissary", "{3}{U}", "Human Rogue", "2/2", "Hexproof", "Dethrone"),
  creature("Ornithopter", "{0}", "Artifact Creature — Thopter", "0/2", "Flying"),
  creature(
    "Pili-Pala",
    "{2}",
    "Artifact Creature — Scarecrow",
    "1/1",
    "Flying",
    "{2}, {Q}: Add one mana of any color.",
  ),
  creature("Prodigal Pyromancer", "{2}{R}", "Human Wizard", "1/1", "{T}: ~ deals 1 damage to any target."),
  creature("Raging Goblin", "{R}", "Goblin Berserker", "1/1", "Haste"),
  creature("Safehold Sentry", "{1}{W}", "Elf Warrior", "2/2", "{2}{W}, {Q}: ~ gets +0/+2 until end of turn."),
  creature("Savannah Lions", "{W}", "Cat", "2/1"),
  creature(
    "Scourge of the Throne",
    "{4}{R}{R}",
    "Dragon",
    "5/5",
    "Flying",
    "Dethrone",
    "Whenever ~ attacks for the first time each turn, if it's attacking the player with the most life or tied for " +
      "most life, untap all attacking creatures. After this phase, there is an additional combat phase.",
  ),
  creature("Serra Angel", "{3}{W}{W}", "Angel", "4/4", "Flying, vigilance"),
  creature("Soul Warden", "{W}", "Human Cleric", "1/1", "Whenever another creature enters, you gain 1 life."),
  creature(
    "Tarmogoyf",
    "{1}{G}",
    "Lhurgoyf",
    "*/1+*",
    "~'s power is equal to the number of card types among cards in all graveyards and its toughness is equal to that number plus 1.",
  ),
  creature("Typhoid Rats", "{B}", "Rat", "1/1", "Deathtouch"),
  creature("Vampire Nighthawk", "{1}{B}{B}", "Vampire Shaman", "2/3", "Flying, deathtouch, lifelink"),
  creature(
    "Walking Ballista",
    "{X}{X}",
    "Artifact Creature — Construct",
    "0/0",
    "~ enters with X +1/+1 counters on it.",
    "{4}: Put a +1/+1 counter on ~.",
    "Remove a +1/+1 counter from ~: It deals 1 damage to any target.",
  ),
  creature("White Knight", "{W}{W}", "Human Knight", "2/2", "First strike", "Protection from black"),
];

const spells = [
  card("Battlegrowth", "{G}", "Instant", "Put a +1/+1 counter on target creature."),
  card(
    "Cloudshift",
    "{W}",
    "Instant",
    "Exile target creature you control, then return that card to the battlefield under your control.",
  ),
  card("Counterspell", "{U}{U}", "Instant", "Counter target spell."),
  card("Dark Ritual", "{B}", "Instant", "Add {B}{B}{B}."),
  card("Disenchant", "{1}{W}", "Instant", "Destroy target artifact or enchantment."),
  card("Divination", "{2}{U}", "Sorcery", "Draw two cards."),
  card("Doom Blade", "{1}{B}", "Instant", "Destroy target nonblack creature."),
  card("Giant Growth", "{G}", "Instant", "Target creature gets +3/+3 until end of turn."),
  card("Lightning Bolt", "{R}", "Instant", "~ deals 3 damage to any target."),
  card("Lightning Helix", "{R}{W}", "Instant", "~ deals 3 damage to any target and you gain 3 life."),
  card("Murder", "{1}{B}{B}", "Instant", "Destroy target creature."),
  card("Shock", "{R}", "Instant", "~ deals 2 damage to any target."),
  card(
    "Swords to Plowshares",
    "{W}",
    "Instant",
    "Exile target creature. Its controller gains life equal to its power.",
  ),
  card("Unsummon", "{U}", "Instant", "Return target creature to its owner's hand."),
  card("Wrath of God", "{2}{W}{W}", "Sorcery", "Destroy all creatures. They can't be regenerated."),
];

const otherPermanents = [
  card("Basilisk Collar", "{1}", "Artifact — Equipment", "Equipped creature has deathtouch and lifelink.", "Equip {2}"),
  card("Blood Moon", "{2}{R}", "Enchantment", "Nonbasic lands are Mountains."),
  card("Control Magic", "{2}{U}{U}", "Enchantment — Aura", "Enchant creature", "You control enchanted creature."),
  card(
    "Fellwar Stone",
    "{2}",
    "Artifact",
    "{T}: Add one mana of any color that a land an opponent controls could produce.",
  ),
  card("Glorious Anthem", "{1}{W}{W}", "Enchantment", "Creatures you control get +1/+1."),
  card(
    "Hardened Scales",
    "{G}",
    "Enchantment",
    "If one or more +1/+1 counters would be put on a creature you control, that many plus one +1/+1 counters are put on it instead.",
  ),
  card(
    "Humility",
    "{2}{W}{W}",
    "Enchantment",
    "All creatures lose all abilities and have base power and toughness 1/1.",
  ),
  card("Icy Manipulator", "{4}", "Artifact", "{1}, {T}: Tap target artifact, creature, or land."),
  card("Lightning Greaves", "{2}", "Artifact — Equipment", "Equipped creature has haste and shroud.", "Equip {0}"),
  card(
    "Mana Reflection",
    "{4}{G}{G}",
    "Enchantment",
    "If you tap a permanent for mana, it produces twice as much of that mana instead.",
  ),
  card(
    "Manabarbs",
    "{3}{R}",
    "Enchantment",
    "Whenever a player taps a land for mana, ~ deals 1 damage to that player.",
  ),
  card(
    "Opalescence",
    "{2}{W}{W}",
    "Enchantment",
    "Each other non-Aura enchantment is a creature in addition to its other types and has base power and base toughness each equal to its mana value.",
  ),
  card("Pacifism", "{1}{W}", "Enchantment — Aura", "Enchant creature", "Enchanted creature can't attack or block."),
  card("Sol Ring", "{1}", "Artifact", "{T}: Add {C}{C}."),
  card(
    "Wild Growth",
    "{G}",
    "Enchantment — Aura",
    "Enchant land",
    "Whenever enchanted land is tapped for mana, its controller adds an additional {G}.",
  ),
];

/** The cards that are known before any import. */
export const starterCards: readonly PrintedCard[] = [...lands, ...creatures, ...spells, ...otherPermanents];
