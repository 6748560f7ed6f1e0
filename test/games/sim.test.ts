import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { openCards } from "../../src/node/open.ts";
import { planFor } from "../../src/simulation/plan.ts";
import { HERE, simulate } from "../../src/simulation/simulate.ts";
import { rateOf, summarize } from "../../src/simulation/summary.ts";
import { finished, runCli, startCli } from "../support/cli.ts";
import { inventedCard, jsonLines } from "../support/invented-data.ts";
import { describeNeeding } from "../support/shared.ts";
import { temporaryFile, temporaryFolder } from "../support/temporary.ts";

const RED = "24 Mountain\n12 Lightning Bolt\n24 Raging Goblin";
const GREEN = "24 Forest\n24 Grizzly Bears\n12 Giant Growth";
const decks = () => [temporaryFile("red.txt", RED), temporaryFile("green.txt", GREEN)];

async function sim(args, options) {
  const { code, stdout, stderr } = await runCli(["sim", ...args, "--json"], options);
  expect(code, stderr).toBe(0);
  const { cpuSeconds, ...result } = JSON.parse(stdout);
  expect(cpuSeconds).toBeGreaterThan(0);
  return result;
}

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

function says(stream, text) {
  return new Promise((resolve) => stream.on("data", (chunk) => String(chunk).includes(text) && resolve()));
}

describeNeeding("redis-server", !spawnSync("redis-server", ["--version"]).error, "sim through Redis", () => {
  const children = [];
  let url = "";

  function worker() {
    const child = startCli(["worker", "--redis", url, "--workers", "1"]);
    children.push(child);
    return child;
  }

  beforeAll(async () => {
    const probe = createServer().listen(0, "127.0.0.1");
    await once(probe, "listening");
    const { port } = probe.address();
    await new Promise((resolve) => probe.close(resolve));
    const server = spawn("redis-server", ["--port", `${port}`, "--bind", "127.0.0.1", "--save", ""]);
    children.push(server);
    await says(server.stdout, "Ready to accept");
    url = `redis://127.0.0.1:${port}`;
  });
  afterAll(() => {
    for (const child of children) child.kill("SIGKILL");
  });

  it("prints the results so far on Ctrl-C", async () => {
    const child = startCli(["sim", ...decks(), "--redis", url, "--json"]);
    const result = finished(child);
    await says(child.stderr, "Waiting for a worker");
    child.kill("SIGINT");
    const { code, stdout } = await result;
    expect([code, JSON.parse(stdout)]).toMatchObject([130, { interrupted: true, games: 0 }]);
  });

  it("loses and doubles nothing when a worker is killed in the middle of a batch", async () => {
    const args = [...decks(), "--games", "40", "--seed", "9"];
    const doomed = worker();
    const result = sim([...args, "--redis", url]);
    await says(doomed.stdout, "so far");
    await new Promise((resolve) => setTimeout(resolve, 20));
    doomed.kill("SIGKILL");
    worker();
    expect(await result).toEqual(await sim([...args, "--workers", "1"]));
  });
});
