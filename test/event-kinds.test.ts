/** Each kind of event either gives way to "would … instead" and "can't", or has that wording refused. */
import { describe, expect, it } from "vitest";
import { compileCard } from "../src/compile/compile.ts";
import { ORACLE } from "../src/compile/language.ts";
import { unchangeableEvent } from "../src/compile/unchangeable.ts";
import { RULEBOOK } from "../src/game/rulebook.ts";
import type { Ability } from "../src/ir/ability.ts";
import { kindsIn } from "../src/ir/node.ts";
import { type Cause, enchantment, holds } from "./support/event-board.ts";

const KINDS = Object.keys(RULEBOOK.patterns);

/** A kind, a static ability, the text of a spell or the steps that bring the event about, and a check that it happened. */
type Row = readonly [kind: string, law: string, cause: Cause, happened: object];

const instead = (would: string) => `If ${would}, put a charge counter on this enchantment instead.`;
const life = (player: string, total: number) => ({ player, life: total });
const ox = (state: object) => ({ card: "Ox", ...state });
const OX = "each creature named Ox";

const REPLACED: readonly Row[] = [
  [
    "enters",
    "If a creature would enter, exile it instead.",
    "Return each creature card from your graveyard to the battlefield.",
    { card: "Dead Ox" },
  ],
  ["moves", "If a creature would die, exile it instead.", "Destroy all creatures.", ox({ zone: "graveyard" })],
  [
    "moves",
    "If a card would be put into your hand from your library, exile it instead.",
    "Draw a card.",
    { card: "Island", zone: "hand" },
  ],
  ["draws", instead("you would draw a card"), "Draw a card.", { card: "Island", zone: "hand" }],
  ["drawsSeveral", instead("you would draw two or more cards"), "Draw two cards.", { card: "Island", zone: "hand" }],
  ["mills", instead("you would mill one or more cards"), "Mill a card.", { card: "Island", zone: "graveyard" }],
  [
    "searches",
    instead("you would search a library"),
    "Search your library for all land cards, exile them, then shuffle.",
    { card: "Island", zone: "exile" },
  ],
  ["shuffles", instead("you would shuffle your library"), "Shuffle your library.", { cites: "701.24a" }],
  ["takesAction", instead("you would scry"), "Scry 1.", { cites: "701.22a" }],
  ["takesAction", instead("you would investigate"), "Investigate.", { card: "Clue" }],
  [
    "takesAction",
    instead("a creature would explore"),
    "Each creature you control explores.",
    { card: "Island", zone: "hand" },
  ],
  ["takesAction", instead("you would proliferate"), "Proliferate.", { cites: "701.34a" }],
  ["creates", instead("one or more tokens would be created"), "Create a Treasure token.", { card: "Treasure" }],
  ["damage", instead("a source would deal damage to you"), "This spell deals 1 damage to you.", life("A", 19)],
  [
    "fights",
    instead("a creature would fight"),
    [{ cast: "Brawl", targets: ["Ox", "Rival Ox"] }],
    ox({ zone: "graveyard" }),
  ],
  ["gainsLife", instead("you would gain life"), "You gain 1 life.", life("A", 21)],
  ["losesLife", instead("you would lose life"), "You lose 1 life.", life("A", 19)],
  ["losesGame", instead("you would lose the game"), "You lose the game.", { player: "A", lost: true }],
  [
    "countersPut",
    instead("one or more +1/+1 counters would be put on a creature"),
    `Put a +1/+1 counter on ${OX}.`,
    ox({ pt: "3/3" }),
  ],
  ["becomesTapped", instead("a creature would become tapped"), [{ attack: ["Ox"] }], ox({ tapped: true })],
  ["becomesUntapped", instead("a creature would untap"), "Untap all creatures.", { card: "Tired Ox", tapped: false }],
  [
    "transforms",
    instead("a creature would transform"),
    "Transform all creatures you control.",
    { card: "Night Ox", pt: "3/3" },
  ],
  ["takesTitle", instead("you would become the monarch"), "You become the monarch.", { cites: "725.1" }],
  [
    "stepBegins",
    "If you would begin your draw step, you may skip that step instead.",
    [{ at: "turn 3 main1" }],
    { card: "Island", zone: "hand" },
  ],
  [
    "turnBegins",
    "If a player would begin an extra turn, that player skips that turn instead.",
    [{ cast: "Warp" }, { at: "turn 2 main1" }],
    { card: "Island", zone: "hand" },
  ],
  [
    "producesMana",
    "If a land is tapped for mana, it produces {C} instead of any other type and amount.",
    [],
    { can: { cast: "Growth" } },
  ],
];

const FORBIDDEN: readonly Row[] = [
  [
    "enters",
    "Creatures can't enter.",
    "Return each creature card from your graveyard to the battlefield.",
    { card: "Dead Ox" },
  ],
  ["moves", "Creatures can't be sacrificed.", "Sacrifice all creatures you control.", ox({ zone: "graveyard" })],
  ["draws", "Players can't draw cards.", "Draw a card.", { card: "Island", zone: "hand" }],
  [
    "searches",
    "Players can't search libraries.",
    "Search your library for all land cards, exile them, then shuffle.",
    { card: "Island", zone: "exile" },
  ],
  ["takesAction", "Players can't scry.", "Scry 1.", { cites: "701.22a" }],
  ["creates", "Players can't create tokens.", "Create a Treasure token.", { card: "Treasure" }],
  ["shuffles", "Players can't shuffle.", "Shuffle your library.", { cites: "701.24a" }],
  ["fights", "Creatures can't fight.", [{ cast: "Brawl", targets: ["Ox", "Rival Ox"] }], ox({ zone: "graveyard" })],
  ["gainsLife", "Players can't gain life.", "You gain 1 life.", life("A", 21)],
  ["losesLife", "Players can't lose life.", "You lose 1 life.", life("A", 19)],
  ["losesGame", "You can't lose the game.", "You lose the game.", { player: "A", lost: true }],
  ["winsGame", "You can't win the game.", "You win the game.", { player: "A", won: true }],
  ["countersPut", "Counters can't be put on creatures.", `Put a +1/+1 counter on ${OX}.`, ox({ pt: "3/3" })],
  [
    "countersRemoved",
    "Counters can't be removed from creatures.",
    "Remove all counters from all creatures.",
    { card: "Tired Ox", pt: "2/2" },
  ],
  ["becomesTapped", "Creatures can't become tapped.", "Tap all creatures.", ox({ tapped: true })],
  ["becomesUntapped", "Creatures can't become untapped.", "Untap all creatures.", { card: "Tired Ox", tapped: false }],
  ["transforms", "Creatures can't transform.", "Transform all creatures you control.", { card: "Night Ox", pt: "3/3" }],
  ["takesTitle", "You can't become the monarch.", "You become the monarch.", { cites: "725.1" }],
  ["phases", "Creatures can't phase out.", "All creatures phase out.", { cites: "702.26b" }],
  ["gainsDesignation", "Creatures can't become suspected.", "Suspect all creatures.", ox({ has: "menace" })],
  [
    "turnedFaceUp",
    "Creatures can't be turned face up.",
    `Turn ${OX} face down. Turn all face-down creatures face up.`,
    { cites: "708.8" },
  ],
  [
    "targeted",
    "Creatures can't be the targets of spells or abilities.",
    [],
    { can: { cast: "Growth", targets: ["Ox"] } },
  ],
  ["casts", "Players can't cast spells.", [], { can: { cast: "Growth" } }],
  ["activates", "Players can't activate abilities that aren't mana abilities.", [], { can: { activate: "Yoke" } }],
  ["playsLand", "Players can't play lands.", [], { can: { play: "Plains" } }],
  [
    "copies",
    "Spells can't be copied.",
    [
      { cast: "Growth", targets: ["Ox"] },
      { cast: "Echo", targets: ["Growth"], respond: true },
    ],
    ox({ pt: "4/4" }),
  ],
  ["crews", "Creatures can't crew Vehicles.", [], { can: { activate: "Cart" } }],
  ["heldAttached", "Creatures can't be equipped.", [{ activate: "Yoke", targets: ["Ox"] }], ox({ pt: "3/2" })],
  [
    "becomesAttached",
    "Equipment can be attached only to a legendary creature.",
    [{ activate: "Yoke", targets: ["Ox"] }],
    ox({ pt: "3/2" }),
  ],
];

const happens = ([, law, cause, check]: Row, withLaw: boolean) => holds({ law: withLaw ? law : "", cause }, check)[0];

/** Whether a static ability with a bare pattern of that kind gets past the compiler's last check. */
function isAllowed(kind: string, does: "replace" | "cant", fields: object = {}): boolean {
  const ability = { kind: "static", text: "", effects: [{ kind: does, event: { kind, ...fields } }] };
  return unchangeableEvent([ability as Ability], ORACLE) === undefined;
}

it("every kind of event pattern says whether it can be replaced and forbidden", () => {
  expect([...ORACLE.events.keys()].sort()).toEqual(KINDS.toSorted());
});

describe.each([
  ["replace", REPLACED],
  ["cant", FORBIDDEN],
] as const)("%s", (does, rows) => {
  it("is refused for every kind that is not shown here to give way", () => {
    const allowed = KINDS.filter((kind) => isAllowed(kind, does, { verb: "sacrifice", object: { kind: "token" } }));
    expect(allowed.toSorted()).toEqual([...new Set(rows.map(([kind]) => kind))].sort());
  });

  it.each(rows)("%s: %s", (...row) => {
    const compiled = compileCard(enchantment(row[1]));
    expect(compiled.ok && kindsIn(compiled.card.whole).has(row[0])).toBe(true);
    expect([happens(row, false), happens(row, true)]).toEqual([true, false]);
  });
});

it.each([
  "an opponent would cast a spell",
  "a creature would attack",
  "you would roll a die",
  "a creature would become monstrous",

  "a creature would transform into a Wolf",
])("replacing is refused where %s", (would) => {
  expect(compileCard(enchantment(instead(would)))).toMatchObject({
    ok: false,
    refusals: [{ reason: "replacing that kind of event is not supported" }],
  });
});
