import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { checkMana, compareDecks, Game, openCards, simulateGames, starterCards } from "../../src/node/library.ts";
import { comparisonOf } from "../../src/simulation/compare.ts";
import { runCli } from "../support/cli.ts";
import { describeShared, sharedHome } from "../support/shared.ts";
import { decks, GREEN, sim } from "../support/sim.ts";
import { temporaryFile, temporaryFolder } from "../support/temporary.ts";

const cards = starterCards();
const quick = { cards, bots: "quick" };
const named = (list, name) => list.find((each) => each.name === name);

describe("what each card did", () => {
  it("counts draws, uses and losses, and says what was left unused", async () => {
    const played = await simulateGames({
      ...quick,
      decks: [`${GREEN}\n1 Hill Giant\n8 Lightning Bolt`, "60 Island"],
      games: 30,
    });
    const [green, islands] = played.decks;
    const [bears, giant] = ["Grizzly Bears", "Hill Giant"].map((name) => named(green.cards, name));
    expect(bears).toMatchObject({ drawn: 30, used: 30, whenDrawn: { wins: 30 }, whenNotDrawn: { games: 0 } });
    expect(bears.meanTurn).toBeGreaterThanOrEqual(2);
    expect(named(green.cards, "Forest").meanTurn).toBe(1);
    expect(giant).toMatchObject({ used: 0, meanTurn: null, whenNotDrawn: { games: 30 - giant.drawn } });
    expect(giant.drawn).toBeLessThan(20);
    expect(green.unused).toContain("Lightning Bolt");
    expect(green.unused).not.toContain("Grizzly Bears");
    expect(green.warning).toMatch(/unused.*Lightning Bolt/);
    expect([green.losses, islands.losses]).toEqual([{}, { life: 30 }]);
    expect(islands.mulligans).toMatchObject([{ taken: 2, games: 30, wins: 0 }]);
  });

  it("tells a loss to an empty library", async () => {
    const { decks } = await simulateGames({ ...quick, decks: ["12 Forest", "60 Island"], games: 2 });
    expect(decks[0].losses).toEqual({ library: 2 });
  });

  it("saves every game, or the losses", async () => {
    const [all, losses] = [temporaryFolder(), temporaryFolder()];
    const args = [...decks(), "--bot", "quick", "--games", "6"];
    await sim([...args, "--save", all, "--keep", "all"]);
    const { wins, savedGames } = await sim([...args, "--save", losses, "--keep", "losses"]);
    expect([readdirSync(all).length, readdirSync(losses).length, savedGames.length]).toEqual([6, wins[1], wins[1]]);
  });
});

describe("comparing two lists", () => {
  it("finds no difference between a list and itself in another order", async () => {
    const reordered = GREEN.split("\n").reverse().join("\n");
    const result = await compareDecks({ ...quick, old: GREEN, new: reordered, against: [GREEN], games: 20 });
    expect(result).toMatchObject({
      games: 20,
      difference: { rate: 0 },
      verdict: "unclear",
      changes: [],
      gamesNeeded: null,
    });
  });

  it("says that a change helped, against a folder", async () => {
    const field = temporaryFolder();
    for (const name of ["a.txt", "b.txt"]) writeFileSync(join(field, name), GREEN);
    const lists = [temporaryFile("old.txt", GREEN.replace("Forest", "Island")), temporaryFile("new.txt", GREEN)];
    const { stdout } = await runCli([
      "compare",
      ...lists,
      "--against",
      field,
      "--games",
      "15",
      "--bot",
      "quick",
      "--json",
    ]);
    const result = JSON.parse(stdout);
    expect(result).toMatchObject({
      games: 30,
      old: { wins: 0 },
      verdict: "better",
      difference: { rate: result.new.rate },
    });
    expect(result.changes).toEqual([
      { name: "Forest", count: 24 },
      { name: "Island", count: -24 },
    ]);
  });

  it("gives the paired interval, and the games that it would take", () => {
    const deals = { both: 40, neither: 40, onlyNew: 12, onlyOld: 8, errors: 0 };
    expect(comparisonOf(deals, [{ name: "Shock", count: 1 }])).toMatchObject({
      difference: { rate: 0.04, low: expect.closeTo(-0.0506, 3), high: expect.closeTo(0.129, 3) },
      gamesNeeded: 970,
    });
  });
});

describe("the mana check", () => {
  it("remarks on spells that the lands can't cast, and on nothing where they can", () => {
    const islands = checkMana("36 Island\n24 Lightning Bolt", cards);
    expect(islands.spells).toEqual([{ name: "Lightning Bolt", turn: 1, onCurve: 0 }]);
    expect(islands.remarks[0]).toMatch(/makes red mana/);
    const mountains = checkMana("36 Mountain\n24 Lightning Bolt", cards);
    expect(mountains).toMatchObject({
      remarks: [],
      colors: [{ color: "R", pips: 24, lands: 36 }],
      tappedLands: { share: 0 },
    });
    expect(mountains.spells[0].onCurve).toBeGreaterThan(0.98);
  });

  it("says why it did not check", () => {
    expect(checkMana("4 Shock", cards).notChecked).toMatch(/20 to 300/);
    expect(checkMana("60 Mountian Dew", cards).notChecked).toMatch(/unknown/);
  });
});

describeShared("the mana check on real cards", () => {
  const check = (list) => checkMana(list, openCards(sharedHome()));

  it("counts what a land can find, and a tapped land as a turn late", () => {
    const { colors, tappedLands, spells } = check("28 Evolving Wilds\n1 Mountain\n1 Plains\n30 Pacifism");
    expect(colors).toContainEqual({ color: "W", pips: 30, lands: 29, otherSources: 0 });
    expect(tappedLands.share).toBeGreaterThan(0.7);
    expect(spells[0].onCurve).toBeLessThan(0.4);
    expect(check("30 Plains\n30 Pacifism").spells[0].onCurve).toBeGreaterThan(0.95);
  });

  it("counts a land of two colours for those two only", () => {
    const { colors } = check("28 Drossforge Bridge\n2 Forest\n30 Grizzly Bears");
    expect(colors).toContainEqual({ color: "G", pips: 30, lands: 2, otherSources: 0 });
  });

  it("casts mana creatures on the way", () => {
    const fourMana = (other) => check(`18 Forest\n20 ${other}\n22 Grizzly Bears`).turns[3].enoughMana;
    expect(fourMana("Llanowar Elves")).toBeGreaterThan(fourMana("Giant Growth") + 0.3);
  });
});

describe("a bot of one's own", () => {
  const IDLE = "export default (question) => question.assumed;";

  it("plays from a module in workers, with statistics", async () => {
    const file = temporaryFile("idle.mjs", IDLE);
    const { wins, decks: results } = await sim([
      ...decks(),
      "--bot",
      `${file},quick`,
      "--games",
      "4",
      "--workers",
      "2",
    ]);
    expect([wins, results[0].cards.map(({ used }) => used)]).toEqual([
      [0, 4],
      [0, 0, 0],
    ]);
    const bots = ["quick", pathToFileURL(file)];
    expect((await simulateGames({ cards, decks: [GREEN, GREEN], bots, games: 2 })).wins).toEqual([2, 0]);
  });

  it("is named when it answers illegally, and the game is kept", async () => {
    const { errors, failedGames } = await simulateGames({ cards, decks: [GREEN], bots: () => "yes", games: 1 });
    expect([errors, failedGames[0].message]).toEqual([
      1,
      expect.stringMatching(/bot function 1 failed: "yes" does not answer/),
    ]);
    expect(Game.load(failedGames[0].saved).answered).toBe(0);
  });

  it.each([
    ["export const bot = 1;", [], /no function as its default export/],
    [IDLE, ["--redis", "redis://127.0.0.1:1"], /only the built-in bots/],
  ])("is refused with the cause: %s %j", async (text, flags, message) => {
    const run = await runCli(["sim", ...decks(), "--bot", temporaryFile("bot.mjs", text), ...flags]);
    expect(run).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
  });
});
