import { spawn } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { openCards } from "../../src/node/open.ts";
import { planFor } from "../../src/simulation/plan.ts";
import { rateOf } from "../../src/simulation/rate.ts";
import { HERE, simulate } from "../../src/simulation/simulate.ts";
import { summarize } from "../../src/simulation/summary.ts";
import { CLI, finished, runCli } from "../support/cli.ts";
import { inventedCard, jsonLines } from "../support/invented-data.ts";
import { ROOT } from "../support/shared-data.ts";
import { decks, GREEN, sim } from "../support/sim.ts";
import { temporaryFile, temporaryFolder } from "../support/temporary.ts";

describe("sim", () => {
  it("gives the same result with any number of workers, and rotates who starts", async () => {
    const args = [...decks(), "--games", "12", "--seed", "4"];
    const one = await sim([...args, "--workers", "1"]);
    expect(await sim([...args, "--workers", "2"])).toEqual(one);
    expect(one).toMatchObject({ games: 12, errors: 0, draws: 0 });
    expect(one.wins[0] + one.wins[1]).toBe(12);
    expect(one.decks.map(({ onPlay }) => onPlay.games)).toEqual([6, 6]);
  });

  it("plays a field, and a goldfish", async () => {
    const field = temporaryFolder();
    writeFileSync(join(field, "a.txt"), GREEN);
    writeFileSync(join(field, "b.txt"), "60 Forest");
    const [red] = decks();
    const { games, matchups } = await sim([red, "--field", field, "--games", "2"]);
    expect([games, matchups[1].wins]).toEqual([4, [2, 0]]);
    expect((await sim([red, "--goldfish", "--games", "2"])).wins).toEqual([2, 0]);
  });

  it("refuses an unsupported card by name, unless it is to be a blank", async () => {
    const env = { JUDGECALL_HOME: temporaryFolder() };
    const cards = jsonLines(
      inventedCard("Odd Newt", {
        type_line: "Creature — Salamander",
        power: "1",
        toughness: "1",
        mana_cost: "{0}",
        oracle_text: "Sing a song.",
      }),
    );
    await runCli(["data", "import", "--cards", temporaryFile("cards.jsonl", cards)], { env });
    const args = [temporaryFile("odd.txt", "40 Odd Newt"), "--goldfish", "--games", "1"];
    expect(await runCli(["sim", ...args], { env })).toMatchObject({
      code: 3,
      stderr: expect.stringContaining("Odd Newt"),
    });
    expect(await sim([...args, "--blanks"], { env })).toMatchObject({ blankShare: 1, wins: [1, 0] });
  });

  it("saves a game that replay explains", async () => {
    const file = join(temporaryFolder(), "game.json");
    await sim([...decks(), "--games", "1", "--save", file]);
    expect(await runCli(["replay", file])).toMatchObject({ code: 0, stdout: expect.stringMatching(/loses.*704\.5a/) });
  });

  it.skipIf(process.platform === "win32")(
    "keeps the earlier file and the results if the game can't be saved whole",
    async () => {
      const file = temporaryFile("game.json", "earlier");
      const args = [CLI, "sim", ...decks(), "--games", "2", "--json", "--save", file];
      // Past this size a write is cut short, as on a full disk.
      const limited = ["-c", 'ulimit -f 1; exec "$@"', "sh", process.execPath, ...args];

      const { code, stdout, stderr } = await finished(spawn("sh", limited, { cwd: ROOT }));
      expect([code, JSON.parse(stdout).games, stderr]).toEqual([
        2,
        2,
        expect.stringMatching(/^error: Cannot save the game/),
      ]);
      expect([readFileSync(file, "utf8"), readdirSync(dirname(file))]).toEqual(["earlier", ["game.json"]]);
    },
  );

  it.each([
    [["--games", "0"], /whole number from 1/],
    [["--bot", "clever"], /no bot "clever"/],
    [["--bot", "random,random,random"], /3 bots for 2 decks/],
    [["--goldfish"], /takes one deck/],
    [["--redis", "localhost"], /such as redis:/],
  ])("says what is wrong with %j", async (flags, message) => {
    expect(await runCli(["sim", ...decks(), ...flags])).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(message),
    });
  });

  it("counts a game that reaches a limit as an error, and saves it", async () => {
    const main = [{ card: openCards().find("Forest"), count: 60 }];
    const plan = planFor(
      [
        { name: "A", main },
        { name: "B", main },
      ],
      { seed: 1, bots: ["random"] },
    );
    const failures = [];
    const limited = { ...plan, match: { ...plan.match, limits: { turns: 2 } } };
    const tally = await simulate(limited, 3, HERE, { onFailure: (failure) => failures.push(failure) });
    expect(summarize(tally, ["A", "B"])).toMatchObject({ games: 3, errors: 3, draws: 0, wins: [0, 0] });
    expect(failures.map(({ saved }) => JSON.parse(saved).stop.cause)).toEqual(["limit", "limit", "limit"]);
  });

  it("gives Wilson's interval", () => {
    expect(rateOf(8, 10)).toMatchObject({ low: expect.closeTo(0.4902, 3), high: expect.closeTo(0.9433, 3) });
  });
});
