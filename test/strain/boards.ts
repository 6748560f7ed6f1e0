/** Scenarios with big boards, at any size. Each checks its own outcome. */

export interface BigBoard {
  readonly what: (size: number) => string;
  readonly size: number;
  readonly scenario: (size: number) => object;
}

const times = <T>(count: number, item: (at: number) => T): T[] => Array.from({ length: count }, (_, at) => item(at));

const GOBLIN = { name: "Goblin", type_line: "Token Creature — Goblin", power: 1, toughness: 1 };

/** Each attacker has menace and each blocker must block. The blocks are left to the engine. */
const combat: BigBoard = {
  what: (size) => `${size} with menace into ${size / 10} that must block`,
  size: 1000,
  scenario: (size) => ({
    cards: [GOBLIN],
    players: {
      A: { battlefield: [`${size} Goblin`, "Goblin War Drums", "Grand Melee"] },
      B: { life: 2 * size, battlefield: [`${size / 10} Wall of Wood`] },
    },
    steps: [
      { attack: times(size, () => "Goblin") },
      { at: "blockers", expect: [{ card: "Wall of Wood", is: "blocking", count: size / 10 }] },
      { at: "main2", expect: [{ card: "Goblin", tapped: true, damage: 0, count: size }] },
    ],
  }),
};

const declaredBlocks: BigBoard = {
  what: () => "  the same, with each block written out",
  size: 1000,
  scenario: (size) => ({
    ...combat.scenario(size),
    steps: [
      { attack: times(size, () => "Goblin") },
      { block: times(size / 10, (at) => ({ card: "Wall of Wood", attacker: `Goblin #${1 + (at >> 1)}` })) },
      { at: "main2", expect: [{ player: "B", life: size + size / 20 }] },
    ],
  }),
};

const LANDS = ["Cascading Cataracts", "Mystic Gate", "Mountain", "Fire-Lit Thicket", "Island", "Bayou"];
const MORE_LANDS = ["Graven Cairns", "Plains", "Twilight Mire", "Sunken Ruins", "Forest", "Darkwater Catacombs"];

/** The spell takes every mana that the lands can make. With one more, it must be refused. */
const lands: BigBoard = {
  what: (size) => `${size} mixed and filter lands pay one spell`,
  size: 60,
  scenario: (size) => {
    const kinds = [...LANDS, ...MORE_LANDS];
    const spell = (name: string, generic: number): object => ({
      name,
      type_line: "Sorcery",
      mana_cost: `{${generic}}${"{W}{U}{B}{R}{G}".repeat(Math.ceil(size / 12))}`,
      oracle_text: "You gain 1 life.",
    });
    const generic = size - 5 * Math.ceil(size / 12);
    return {
      cards: [spell("Everything", generic), spell("Too Much", generic + 1)],
      players: {
        A: { battlefield: times(size, (at) => kinds[at % kinds.length]), hand: ["Everything", "Too Much"] },
        B: {},
      },
      steps: [
        { expect: [{ cannot: { cast: "Too Much" } }] },
        { cast: "Everything" },
        { resolve: "all" },
        {
          expect: [
            { player: "A", life: 21 },
            { zone: "battlefield", tapped: false, count: 0 },
          ],
        },
      ],
    };
  },
};

/** Each asks what the others could produce, and only B's one Forest gives an answer (106.7). */
const orchards: BigBoard = {
  what: (size) => `${size} Exotic Orchards and Reflecting Pools`,
  size: 30,
  scenario: (size) => {
    const own = times(Math.ceil(size * (2 / 3)), (at) => (at % 2 === 0 ? "Exotic Orchard" : "Reflecting Pool"));
    const theirs = times(size - own.length, (at) => (at % 2 === 0 ? "Exotic Orchard" : "Reflecting Pool"));
    return {
      players: {
        A: { battlefield: own, hand: ["Stream of Life", "Shock"] },
        B: { battlefield: [...theirs, "Forest"] },
      },
      steps: [
        { expect: [{ card: "Reflecting Pool", player: "A", couldProduce: ["G"] }, { cannot: { cast: "Shock" } }] },
        { cast: "Stream of Life", x: own.length - 1, targets: ["A"] },
        { resolve: "all" },
        { expect: [{ player: "A", life: 19 + own.length }] },
      ],
    };
  },
};

/** The oldest applies first, so the damage is doubled and raised by 2 in turn. */
const replacements: BigBoard = {
  what: (size) => `${size} replacement effects on one event`,
  size: 12,
  scenario: (size) => {
    const sources = times(size, (at) => (at % 2 === 0 ? "Furnace of Rath" : "Pyromancer's Swath"));
    const damage = sources.reduce((sum, source) => (source === "Furnace of Rath" ? 2 * sum : sum + 2), 2);
    return {
      players: { A: { battlefield: ["Mountain", ...sources], hand: ["Shock"] }, B: { life: 1000 } },
      steps: [
        { cast: "Shock", targets: ["B"] },
        { resolve: "all" },
        { expect: [{ player: "B", life: 1000 - damage }] },
      ],
    };
  },
};

const KIKI = "Kiki-Jiki, Mirror Breaker";

/** Each round adds a token, a delayed trigger and two continuous effects. */
const combo: BigBoard = {
  what: (size) => `${size} rounds of Kiki-Jiki with Zealous Conscripts`,
  size: 1000,
  scenario: (size) => ({
    players: { A: { battlefield: [KIKI, "Zealous Conscripts"], choices: [KIKI] }, B: {} },
    steps: [
      { repeat: size, steps: [{ activate: KIKI, targets: ["Zealous Conscripts"] }, { resolve: "all" }] },
      { expect: [{ card: "Zealous Conscripts", count: size + 1 }] },
    ],
  }),
};

const landsFor = (swarms: number): number => Math.round(Math.log2(swarms));

const doubling: BigBoard = {
  what: (size) => `${2 ** landsFor(size)} Scute Swarms under Glorious Anthem`,
  size: 4096,
  scenario: (size) => ({
    players: {
      A: { battlefield: ["Scute Swarm", "Glorious Anthem", "6 Forest", "12 Exploration"], hand: ["12 Forest"] },
      B: {},
    },
    steps: [
      { repeat: landsFor(size), steps: [{ play: "Forest" }, { resolve: "all" }] },
      { expect: [{ card: "Scute Swarm", count: 2 ** landsFor(size) }] },
    ],
  }),
};

export const BIG_BOARDS: readonly BigBoard[] = [combat, declaredBlocks, lands, orchards, replacements, combo, doubling];

export function tenthOf({ size }: BigBoard): number {
  return Math.round(size / 10);
}
