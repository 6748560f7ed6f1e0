/** Loops in whole games, and those that are no draw. The draws of scenarios are in src/engine/turn/loops/. */
import { expect, it } from "vitest";
import { readCards } from "../../src/library/cards.ts";
import { Game } from "../../src/library/game.ts";
import { runScenarios } from "../../src/scenario/run.ts";
import { describeShared, sharedCards } from "../support/shared.ts";

/** The first player plays each land and casts each spell. */
function castingEverything(deck, limits) {
  const players = [{ deck }, { deck: "60 Wastes" }];
  const game = Game.start({ cards: sharedCards(), players, seed: 1, starter: 0, mulligans: false, limits });
  for (game.passUntilChoice(); !game.result; game.passUntilChoice()) {
    const action = game.legalAnswers().find(({ answer }) => answer.kind === "cast" || answer.kind === "play");
    game.apply(action?.answer ?? game.question.assumed);
  }
  return game;
}

describeShared("a loop", () => {
  it("of mandatory actions ends a whole game in a draw, and its replay too", () => {
    const game = castingEverything("30 Plains\n30 Oblivion Ring");
    expect(game.result).toEqual({ winners: [], draw: true, turns: expect.any(Number) });
    expect(game.events().flatMap(({ rules }) => rules)).toContain("104.4b");
    expect(Game.load(game.save()).result).toEqual(game.result);
  });

  it("with an optional action is stopped at a limit, which is no draw", () => {
    const game = castingEverything("30 Plains\n30 Fiend Hunter", { events: 1500 });
    expect(game.result).toMatchObject({ draw: false, stop: { cause: "limit" } });
  });

  it.each(["quick", "default"])("that is optional and multiplies is ended by the %s bot", (bot) => {
    const card = { name: "Echo Newt", type_line: "Creature", mana_cost: "{0}", power: "1", toughness: "1" };
    const cards = readCards([
      { ...card, oracle_text: sharedCards().find("Enduring Scalelord").oracle_text },
      {
        ...card,
        name: "Spark Newt",
        oracle_text: "At the beginning of your end step, put a +1/+1 counter on this creature.",
      },
    ]);
    const players = [{ deck: "25 Echo Newt\n15 Spark Newt" }, { deck: "40 Spark Newt" }];
    const game = Game.start({
      cards,
      players,
      seed: 1,
      starter: 0,
      mulligans: false,
      limits: { turns: 1 },
    });
    game.playBots(bot);
    expect(game.result.stop.message).toContain("limit of 1 turns");
    expect(game.answered).toBeGreaterThan(300);
  });

  it("is not blamed for a limit that finite play reaches", () => {
    const { stop } = castingEverything("30 Plains\n30 Ornithopter", { events: 200 }).result;
    expect(stop.message).toBe("The game was stopped at its limit of 200 events.");
  });

  it("is no draw while another order of its triggers would end it", () => {
    const [{ status, message }] = runScenarios(
      `players: {A: {battlefield: [8 Forest, Impact Tremors, Marauding Raptor], hand: [Polyraptor]}, B: {life: 500}}
steps: [{cast: Polyraptor}, {resolve: 100}, {concede: B}, {expect: [{player: A, won: true}]}]`,
      "q.yaml",
      sharedCards(),
    );
    expect(message ?? status).toBe("passed");
  });

  it("is no draw while another target would end it", () => {
    const rings = Array.from({ length: 60 }, () => "Oblivion Ring");
    const [result] = runScenarios(
      `players:
  A: {battlefield: [9 Plains], hand: [3 Oblivion Ring], choices: [Sol Ring, ${rings}, Ornithopter]}
  B: {battlefield: [Sol Ring, Ornithopter]}
steps:
  - {repeat: 3, steps: [{cast: Oblivion Ring}]}
  - resolve: all
  - expect: [{card: Ornithopter, zone: exile}]`,
      "q.yaml",
      sharedCards(),
    );
    expect(result.message ?? result.status).toBe("passed");
    expect(result.events.flatMap(({ rules }) => rules)).not.toContain("104.4b");
  });
});
