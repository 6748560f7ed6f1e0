import { expect, test } from "vitest";
import { compileCard } from "../../../compile/compile.ts";
import type { Agent } from "../../../engine/decisions/ask.ts";
import { ASSUMING_AGENT } from "../../../engine/game.ts";
import { objectOf, objectsIn } from "../../../engine/state/read.ts";
import { addCard, emptyGame } from "../../../engine/state/setup.ts";
import { dealOpeningHands } from "../../../engine/turn/opening-hands.ts";
import { RULEBOOK } from "../../../game/rulebook.ts";
import { takeOpeningHandActions } from "./rules.ts";

const ANY_PLAYER = "If this card is in your opening hand, you may begin the game with it on the battlefield.";
const NOT_FIRST =
  "If this card is in your opening hand and you're not the starting player, you may begin the game with this card on the battlefield with a luck counter on it.";

function begin(oracle_text: string, agent: Agent = ASSUMING_AGENT) {
  const compiled = compileCard({ name: "Early Riser", type_line: "Enchantment", oracle_text });
  if (!compiled.ok) throw new Error(JSON.stringify(compiled.refusals));
  const game = emptyGame(RULEBOOK, { format: "duel", players: ["A", "B"], seed: 0, agent, explain: false });
  for (const player of [0, 1]) addCard(game, compiled.card, player, "hand");
  addCard(game, compiled.card, 0, "library");
  takeOpeningHandActions(game);
  return objectsIn(game, "battlefield").map((id) => [objectOf(game, id).owner, objectOf(game, id).counters]);
}

test("each player in turn puts such a card from their hand onto the battlefield", () => {
  expect(begin(ANY_PLAYER)).toEqual([
    [0, {}],
    [1, {}],
  ]);
});

test("the starting player can be left out", () => {
  expect(begin(NOT_FIRST)).toEqual([[1, { luck: 1 }]]);
});

test("a player may decline", () => {
  expect(begin(ANY_PLAYER, { decide: () => false } as Agent)).toEqual([]);
});

test("a hand can be exiled for a new one for as long as it holds the card", () => {
  const oracle_text =
    "Any time you could mulligan and this card is in your hand, you may exile all the cards from your hand, then draw that many cards.";
  const compiled = compileCard({ name: "Powder", type_line: "Artifact", oracle_text });
  if (!compiled.ok) throw new Error(JSON.stringify(compiled.refusals));
  const game = emptyGame(RULEBOOK, {
    format: "duel",
    players: ["A", "B"],
    seed: 0,
    agent: ASSUMING_AGENT,
    explain: false,
  });
  for (let cards = 0; cards < 14; cards++) addCard(game, compiled.card, 0, "library");
  dealOpeningHands(game);
  expect(objectsIn(game, "exile")).toHaveLength(14);
});
