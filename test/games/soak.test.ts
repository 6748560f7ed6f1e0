import { isDeepStrictEqual } from "node:util";
import { expect, it } from "vitest";
import { botNamed } from "../../src/bots/bots.ts";
import { playGame } from "../../src/bots/play.ts";
import { begin } from "../../src/game/position.ts";
import { winnersOf } from "../../src/game/record.ts";
import { describeShared } from "../support/shared.ts";
import { GAMES_PER_TABLE, soakGame } from "./soak.ts";

const ONCE_FAULTY: [number, string][] = [
  [10274, "evidence collected as an ability resolves"],
  [22007, "two effects of one source that change the same mana"],
];

describeShared("games between bots", () => {
  it.each([
    ["random", 60],
    ["quick", 20],
    ["default", 4],
  ])("%s plays to the end with every invariant kept", (bot, tables) => {
    const stopped = Array.from({ length: tables }, (_, table) => table * GAMES_PER_TABLE).flatMap((number) => {
      const { stop } = soakGame(number, bot).game;
      return stop ? `${number}: ${stop.message}` : [];
    });
    expect(stopped).toEqual([]);
  });

  it("are the same when explained, which takes every event the long way", () => {
    const differences = [3, 4, 8, 9, 10, 16, 17, 21].flatMap((table) => {
      const { match, game } = soakGame(table * GAMES_PER_TABLE);
      const position = begin({ match, deal: game.deal, reader: "all" }, game.inputs);
      const told = [winnersOf(position.game), position.game.state.turn.number];
      return String(told) === String([game.winners, game.turns]) ? [] : `table ${table}`;
    });
    expect(differences).toEqual([]);
  });

  it("are the same without the engine's caches", () => {
    const differences = [2, 3, 4, 5, 8, 11].filter((table) => {
      const { match, game } = soakGame(table * GAMES_PER_TABLE);
      const uncached = playGame({ ...match, usesCaches: false }, game.deal, [botNamed("random")]);
      return !isDeepStrictEqual(uncached, game);
    });
    expect(differences).toEqual([]);
  });

  it.each(ONCE_FAULTY)("ends game %i, which has %s", (number) => {
    const { game, refusals } = soakGame(number);
    expect([game.stop, refusals]).toEqual([undefined, []]);
  });
});
