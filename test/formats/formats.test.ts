/** Files as a release wrote them. Never rewrite one: a new version of a format gets a new folder. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { replay } from "../../src/game/replay.ts";
import { readSavedGame, SAVED_GAME_VERSION } from "../../src/game/saved.ts";
import { Game, runScenario, starterCards } from "../../src/library/index.ts";
import { openCards, openRules, openRulings } from "../../src/node/open.ts";
import { STORE_VERSION } from "../../src/node/store/format.ts";

const path = (...parts) => join(import.meta.dirname, ...parts);
const kept = (format) => readdirSync(path()).filter((name) => name.startsWith(`${format}-`));

it("keeps a file of today's version of each format", () => {
  expect([`store-${STORE_VERSION}`, `game-${SAVED_GAME_VERSION}`].filter((name) => !existsSync(path(name)))).toEqual(
    [],
  );
});

it.each(kept("store"))("reads %s, or says how to import the data again", (folder) => {
  const cards = openCards(path(folder));
  if (folder !== `store-${STORE_VERSION}`)
    return expect(() => cards.find("Pond Newt")).toThrow(/older judgecall.*data update/);
  const newt = cards.find("pond newt");
  expect(newt).toMatchObject({ name: "Pond Newt", mana_cost: "{U}", power: "2", legalities: { vintage: "legal" } });
  expect(cards.find("eft").name).toBe("Éft // Full-Grown Newt");
  expect(cards.suggest("Stil Pond")).toEqual(["Still Pond"]);
  expect([...cards.all()]).toHaveLength(4);
  expect(openRulings(path(folder)).of(newt)).toEqual([
    { comment: "It swims.", published_at: "2031-01-01", source: "wotc" },
  ]);
  const { effective, rules, glossary } = openRules(path(folder));
  expect([effective, rules[3].examples.length, glossary[0].term]).toEqual(["2031-03-04", 2, "Eft"]);
});

it.each(kept("game"))("plays %s again as it was played", (folder) => {
  const text = readFileSync(path(folder, "game.json"), "utf8");
  expect(replay(readSavedGame(text)).difference).toBeUndefined();
  expect(Game.load(text).result).toEqual({ winners: [0], draw: false, turns: 6 });
});

it("plays a game again whose costly payments were not asked about, and asks from there on", () => {
  const text = readFileSync(path("game-1", "paid-unasked.json"), "utf8");
  expect(replay(readSavedGame(text)).difference).toBeUndefined();
  const game = Game.load(text);
  expect([game.question.kind, game.view(0).players.map(({ life }) => life)]).toEqual(["priority", [19, 18]]);
  expect(replay(readSavedGame(game.save())).board).toEqual(readSavedGame(text).board);
  while (game.question && !game.question.payment) game.apply(game.suggest());
  expect(game.question.options).toEqual([expect.stringContaining("Pay 1 life"), "Do not pay"]);
});

it.each(readdirSync(path("game-1")).filter((name) => name.startsWith("asked-")))(
  "opens all of %s, whose questions have changed, and saves it as the same game",
  (file) => {
    const text = readFileSync(path("game-1", file), "utf8");
    const game = Game.load(text);
    const [before, after] = [readSavedGame(text), readSavedGame(game.save())];
    const totals = ({ board }) => [board.turn, board.step, board.players.map(({ life, library }) => [life, library])];
    expect([game.cutShort, totals(after)]).toEqual([null, totals(before)]);
    expect(replay(before).difference).toBeUndefined();
    expect(Game.load(game.save()).save()).toBe(game.save());
  },
);

it("opens a game up to where it broke a rule that has been corrected, and says so", () => {
  const text = readFileSync(path("game-1", "unpayable-cost.json"), "utf8");
  const game = Game.load(text);
  expect(game.cutShort).toMatch(/saved in turn 4, and opens in turn 3.*sacrifices Cub.*no longer happens/);
  expect(game.view(0).battlefield.map(({ name }) => name)).toContain("Cub");
  expect(replay(readSavedGame(text)).events).toEqual(readSavedGame(text).events);
});

it("opens a game up to a search that took cards from another player's library, and no further", () => {
  const game = Game.load(readFileSync(path("game-1", "others-library.json"), "utf8"));
  expect(game.cutShort).toMatch(/saved in turn 6, and opens in turn 3.*finds nothing.*is now.*finds Copse and Lea/);
});

it("takes life that was paid for each age counter for the one payment that it is now", () => {
  const saved = JSON.parse(readFileSync(path("game-1", "upkeep-life.json"), "utf8"));
  // An answer that fits no question has the game matched by its events.
  saved.answers.splice(1, 0, "dropped");
  expect(Game.load(JSON.stringify(saved)).cutShort).toBeNull();
});

it("does not take answers that still fit for the same game", () => {
  const saved = JSON.parse(readFileSync(path("game-1", "asked-rebound.json"), "utf8").replaceAll("You gain 2", "You gain 3"));
  expect(Game.load(JSON.stringify(saved)).cutShort).toMatch(/gains 2 life.*is now.*gains 3 life/);
});

it.each(kept("scenario"))("passes %s", (folder) => {
  const result = runScenario(readFileSync(path(folder, "scenario.yaml"), "utf8"), starterCards());
  expect([result.status, result.message, result.checks.length, result.warnings]).toEqual(["passed", undefined, 3, []]);
});
