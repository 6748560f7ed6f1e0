/** Loops in whole games, and those that are no draw. The draws of scenarios are in src/engine/turn/loops/. */
import { expect, it } from "vitest";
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
