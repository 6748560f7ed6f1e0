import { expect, it } from "vitest";
import { describeShared } from "../support/shared.ts";
import { GAMES_PER_TABLE, soakGame } from "./soak.ts";

describeShared("games between bots", () => {
  it.each([
    ["random", 60],
    ["default", 20],
  ])("%s plays to the end with every invariant kept", (bot, tables) => {
    const stopped = Array.from({ length: tables }, (_, table) => table * GAMES_PER_TABLE).flatMap((number) => {
      const { stop } = soakGame(number, bot).game;
      return stop ? `${number}: ${stop.message}` : [];
    });
    expect(stopped).toEqual([]);
  });
});
