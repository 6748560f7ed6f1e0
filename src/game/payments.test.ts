import { describe, expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { Game } from "../library/game.ts";

const land = (name, oracle_text) => ({ name, type_line: "Land", oracle_text });
const cards = cardList([
  land("Field", "{T}: Add {C}."),
  land("Twin Field", "{T}: Add {C}. If you control a creature, add {C}{C} instead."),
  land("Altar", "Sacrifice a creature: Add {C}."),
  land("Spring", "{T}, Pay 1 life: Add {C}."),
  land("Briar", "{T}: Add {C}. This land deals 1 damage to you."),
  land("Pit", "{T}, Discard a card: Add {C}."),
  land("Cache", "{T}, Exile this land: Add {C}."),
  land("Vein", "{T}, Put a -1/-1 counter on this land: Add {C}."),
  { name: "Idol", mana_cost: "{1}", type_line: "Artifact" },
  { name: "Toll", mana_cost: "{0}", type_line: "Sorcery", oracle_text: "You may pay {1}. If you do, you gain 5 life." },
  { name: "Orla", mana_cost: "{0}", type_line: "Legendary Creature — Elf", power: "1", toughness: "1" },
]);

const choose = (game, label) => game.apply(game.legalAnswers().find((each) => each.label.startsWith(label)).answer);
const passUntil = (game, isThere) => {
  while (!isThere()) game.apply(game.question.assumed);
};
const names = (game) => game.view(0).battlefield.map(({ name }) => name);

/** The first player has that land and their commander on the battlefield, and priority. */
function withLand(name) {
  const deck = `Commander\n1 Orla\nDeck\n3 ${name}\n2 Idol\n2 Toll`;
  const game = Game.start({ cards, players: [{ deck }, { deck }], seed: 1, starter: 0, mulligans: false });
  passUntil(game, () => game.view(0).step === "main1");
  choose(game, "Play");
  choose(game, "Cast Orla");
  passUntil(game, () => names(game).includes("Orla"));
  return game;
}

it.each(["Field", "Twin Field"])("taps %s without a question", (name) => {
  const game = withLand(name);
  choose(game, "Cast Idol");
  expect([game.question.kind, game.view(0).stack.length]).toEqual(["priority", 1]);
});

it.each(["Altar", "Spring", "Briar", "Pit", "Cache", "Vein"])(
  "asks before it pays with %s, and may be declined",
  (name) => {
    const game = withLand(name);
    const before = game.view(0);
    choose(game, "Cast Idol");
    expect(game.question).toMatchObject({
      kind: "option",
      payment: true,
      options: [expect.stringContaining(name), "Do not pay"],
    });
    choose(game, "Do not pay");
    expect([game.question.kind, game.view(0)]).toEqual(["priority", before]);
  },
);

it("names what would be given up, and saves the answer", () => {
  const game = withLand("Altar");
  choose(game, "Cast Idol");
  expect(Game.load(game.save()).question.options[0]).toBe("Altar (Sacrifice a creature: Add {C}.), choosing Orla");
  game.apply(0);
  expect(names(game)).toEqual(["Altar"]);
  expect(Game.load(game.save()).view(0)).toEqual(game.view(0));
});

it("goes back to the offer of an optional cost that is declined", () => {
  const game = withLand("Altar");
  choose(game, "Cast Toll");
  passUntil(game, () => game.question.kind === "yesNo");
  game.apply(true);
  choose(game, "Do not pay");
  expect([game.question.kind, names(game)]).toEqual(["yesNo", ["Altar", "Orla"]]);
});

describe("an automatic payment", () => {
  const spell = (name, mana_cost) => ({ name, mana_cost, type_line: "Instant", oracle_text: "You gain 1 life." });
  const own = cardList([
    ...starterCards,
    land("Highlands", "{T}: Add {R} or {G}."),
    land("Briar", "{T}: Add {G}. This land deals 1 damage to you."),
    ...Object.entries({ Sprout: "{1}{G}", Spark: "{R}", Blaze: "{R}{R}", Grove: "{G}{G}" }).map(([name, cost]) =>
      spell(name, cost),
    ),
  ]);
  const tapped = (lands, hand, mana = "") => {
    const game = Game.fromScenario(
      { players: { A: { battlefield: lands, hand: ["Sprout", ...hand], ...(mana && { mana }) }, B: {} } },
      own,
    );
    choose(game, "Cast Sprout");
    expect(Game.load(game.save()).view(0)).toEqual(game.view(0));
    return game.view(0).battlefield.flatMap(({ name, tapped }) => (tapped ? name : []));
  };
  const LANDS = ["Mountain", "Highlands", "3 Forest"];

  it.each([
    [["Blaze"], ["Forest", "Forest"]],
    [
      ["Spark", "Spark"],
      ["Forest", "Forest"],
    ],
    [["Grove"], ["Mountain", "Highlands"]],
  ])("keeps %j castable", (hand, lands) => {
    expect(tapped(LANDS, hand)).toEqual(lands);
  });

  it("spends floating mana first, and takes no damage to spare a colour", () => {
    expect(tapped(LANDS, ["Spark"], "{R}")).toHaveLength(1);
    expect(tapped(["Mountain", "Forest", "Briar"], ["Spark"])).toEqual(["Mountain", "Forest"]);
  });
});
