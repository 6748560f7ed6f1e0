import { expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { Game } from "./game.ts";

const card = (name, type_line, oracle_text = "", mana_cost = "{0}") => ({ name, type_line, oracle_text, mana_cost });
const cards = cardList([
  { ...card("Cub", "Creature — Bear"), power: "2", toughness: "2" },
  card("Cheer", "Sorcery", "Creatures you control get +1/+1 until end of turn."),
  card(
    "Ban",
    "Enchantment",
    "As this enchantment enters, choose a nonland card name.\nSpells with the chosen name can't be cast.",
  ),
  card(
    "Kiln",
    "Artifact",
    "{T}, Exile one or more other artifacts you control with total mana value X: You gain X life.",
  ),
  card("Anvil", "Artifact", "This spell costs {3} less to cast.", "{3}"),
  card(
    "Trade",
    "Sorcery",
    "As an additional cost to cast this spell, discard a card with mana value X.\nYou gain X life.",
  ),
  card("Plot", "Land", "", ""),
  card("Unplayed", "Instant", "Draw a card."),
  { ...card("Shade", "Token Creature — Shade", "", ""), layout: "token" },
]);

function start(deck) {
  const game = Game.start({ cards, players: [{ deck }, { deck: "9 Plot" }], seed: 1, starter: 0, mulligans: false });
  const take = (label) => {
    game.passUntilChoice();
    game.apply(game.legalAnswers().find((each) => each.label.startsWith(label)).answer);
  };
  const cast = (name) => {
    take(`Cast ${name}`);
    while (game.question.kind === "priority" && game.view(0).stack.length > 0) game.apply(game.question.assumed);
  };
  return { game, take, cast };
}

it("tells a game that goes on after it was last told", () => {
  const { game, cast } = start("4 Cheer\n3 Cub");
  for (const name of ["Cub", "Cheer", "Cub", "Cub"]) {
    cast(name);
    game.events();
  }
  expect(game.events().filter(({ text }) => text.startsWith("Cub enters"))).toHaveLength(3);
});

it("takes only the name of a card that fits, and loads that game without the cards", () => {
  const { game, cast } = start("7 Ban");
  cast("Ban");
  for (const name of ["Shade", "Plot", "No Such Card"])
    expect(() => game.apply(name)).toThrow(/not the name of a card/);
  game.apply("Unplayed");
  expect(Game.load(game.save()).view(0)).toEqual(game.view(0));
});

it("offers an ability whose cost can be paid only for an X above 0", () => {
  const { game, take, cast } = start("1 Kiln\n6 Anvil");
  for (const name of ["Kiln", "Anvil", "Anvil"]) cast(name);
  take("Kiln");
  expect(game.legalAnswers().map(({ answer }) => answer)).toEqual([3, 6]);
});

it("offers such a spell too", () => {
  const { game, take } = start("1 Trade\n6 Anvil");
  take("Cast Trade");
  expect(game.legalAnswers().map(({ answer }) => answer)).toEqual([3]);
});
