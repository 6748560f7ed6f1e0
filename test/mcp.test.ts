import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { LONGEST_REPLY } from "../src/mcp/reply.ts";
import { SCENARIO_EXAMPLE } from "../src/mcp/scenario-guide.ts";
import { CLI, runCli } from "./support/cli.ts";
import { INVENTED_RULES, inventedCard, inventedRuling, jsonLines } from "./support/invented-data.ts";
import { temporaryFile } from "./support/temporary.ts";

const BURN = "20 Lightning Bolt\n20 Mountain";
const BEARS = "20 Grizzly Bears\n20 Forest";

const env = { JUDGECALL_HOME: mkdtempSync(join(tmpdir(), "judgecall-test-")) };
const client = new Client({ name: "test", version: "1" });

async function call(name, input, options = {}) {
  const { content, isError } = await client.callTool(
    { name, arguments: input },
    {
      timeout: 600_000,
      ...options,
    },
  );
  return { text: content[0].text, isError: isError ?? false };
}

const answer = (text) => ({ text: expect.stringMatching(text), isError: false });
const refusal = (text) => ({ text: expect.stringMatching(text), isError: true });

beforeAll(() => {
  const args = [CLI, "mcp", "--time-limit", "600"];
  return client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
});
afterAll(async () => {
  await client.close();
  rmSync(env.JUDGECALL_HOME, { recursive: true });
});

describe("ask", () => {
  it("answers with the scenario, or says what to do instead", async () => {
    const question = "I control Soul Warden and cast Grizzly Bears. Do I gain life?";
    expect(await call("ask", { question })).toEqual(answer(/^Status: answered\nYes\..*players:/s));
    expect(await call("ask", { question: "Ada glorps Shock." })).toEqual(refusal(/glorps”.*run_scenario/s));
  });
});

describe("run_scenario", () => {
  it("plays the example of its own description", async () => {
    const { tools } = await client.listTools();
    const { description } = tools.find(({ name }) => name === "run_scenario");
    const scenario = description.split("Example:\n\n")[1];
    expect(await call("run_scenario", { scenario })).toEqual(
      answer(/^Status: passed.*3 damage to Grizzly Bears. \[120/s),
    );
  });

  it("takes an illegal step for an answer, and a slip for an error", async () => {
    const unpaid = SCENARIO_EXAMPLE.replace("[Mountain]", "[]");
    expect(await call("run_scenario", { scenario: unpaid })).toEqual(answer(/^Status: failed.*can't pay \{R\}/s));
    const slip = SCENARIO_EXAMPLE.replace("respond", "respnd");
    expect(await call("run_scenario", { scenario: slip })).toEqual(refusal(/scenario:6: .*Did you mean "respond"/));
  });

  it("shows layers and other outcomes", async () => {
    const scenario = `players: {A: {battlefield: [4 Island, Hill Giant, Serra Angel, Glorious Anthem], hand: [Clone]}, B: {}}
steps: [cast: Clone]`;
    const reply = await call("run_scenario", { scenario, why: "Serra Angel", explore: true });
    expect(reply).toEqual(answer(/Layer 7c.*It depends: 3 outcomes.*"choices"/s));
  });

  it("keeps the start and the end of a long story", async () => {
    const scenario = "players: {A: {library: [200 Wastes]}, B: {library: [200 Wastes]}}\nsteps: [at: turn 300]";
    const { text } = await call("run_scenario", { scenario });
    expect(text).toMatch(/^Status: passed.*\[Left out: \d+ lines.*Final board \(turn 300/s);
    expect(text.length).toBeLessThanOrEqual(LONGEST_REPLY);
  });
});

describe("the other tools", () => {
  it("search by text and by meaning", async () => {
    const reply = await call("search_cards", { query: "t:instant c:r o:damage is:supported", limit: 1, offset: 2 });
    expect(reply).toEqual(answer(/^3 cards found. These are 3 to 3.*\nShock \{R\} \| Instant \| .*deals 2 damage/s));
    expect(await call("search_cards", { query: "does:drwa" })).toEqual(refusal(/Did you mean "draw"/));
  });

  it("find cards with the examples in the description of search_cards", async () => {
    const { description, inputSchema } = (await client.listTools()).tools.find(({ name }) => name === "search_cards");
    const [printed, meaning] = inputSchema.properties.query.description
      .split("\n")
      .map((line) => line.match(/\w+(?::|[<>]=)(?:"[^"]*"|[\w{}/]+(?:\.\d+)?)/g));
    expect([printed.length, meaning.length]).toEqual([12, 6]);
    // The starter cards have no legalities, so some of these find nothing.
    for (const query of printed)
      expect(await call("search_cards", { query }), query).toEqual(answer(/^\d+ cards? found/));
    for (const query of [description.split("Example: ")[1], ...meaning])
      expect(await call("search_cards", { query }), query).toEqual(answer(/^[1-9]\d* cards? found/));
  });

  it("check a card's text", async () => {
    expect(await call("check_card_text", { text: "Flying", power: 1 })).toEqual(answer(/^Supported.*702\.9a/s));
    expect(await call("check_card_text", { text: "Draw a card, then dance." })).toEqual(
      answer(/^Not supported.*"dance"/s),
    );
  });

  it("warn of a card that can't be cast", async () => {
    const reply = await call("check_card_text", { text: "Draw a card.", type_line: "Instant" });
    expect(reply).toEqual(answer(/^Supported.*Warning: This card has no mana cost/s));
  });

  it("check a deck", async () => {
    const reply = await call("check_deck", { deck: "4 Shock\n20 Mountian", format: "limited" });
    expect(reply).toEqual(answer(/has 24 cards, and needs at least 40.*did you mean "Mountain"/s));
  });

  it("simulate the games that the command line does", async () => {
    const files = [temporaryFile("burn.txt", BURN), temporaryFile("bears.txt", BEARS)];
    const { wins } = JSON.parse((await runCli(["sim", ...files, "--games", "6", "--seed", "3", "--json"])).stdout);
    const reply = await call("simulate", { decks: [BURN, BEARS], games: 6, seed: 3 });
    expect(reply).toEqual(answer(new RegExp(`^6 games.*Deck 1: ${wins[0]} win.*Deck 2: ${wins[1]} win`, "s")));
    expect(await call("simulate", { decks: ["12 Forest"], games: 1 })).toEqual(
      answer(/Deck 1 is too short: it has 12/),
    );
    expect(await call("simulate", { decks: [BURN, ""] })).toEqual(refusal(/^Deck 2: No cards are listed/));
  });
});

describe("the deck lab", () => {
  it("checks mana, compares lists and tells of each card", async () => {
    expect(await call("check_deck", { deck: "36 Island\n24 Shock" })).toEqual(answer(/makes red mana/));
    const quick = { bot: "quick", games: 10 };
    const lists = { old: "20 Shock\n20 Island", new: BURN, against: ["60 Island"] };
    expect(await call("compare_decks", { ...lists, ...quick })).toEqual(answer(/^The change helped/));
    expect(await call("simulate", { decks: [BURN], cards: true, ...quick })).toEqual(answer(/Lightning Bolt +10 +10/));
  });
});

describe("a game", () => {
  const structured = async (name, input) => (await client.callTool({ name, arguments: input })).structuredContent;

  it("is played by listed choices and by answers", async () => {
    const scenario = "players: {A: {battlefield: [Mountain], hand: [Shock]}, B: {life: 2, hand: [Serra Angel]}}";
    const { game, choices, text } = await structured("start_game", { scenario });
    expect([choices, text]).toEqual([["Pass priority", "Cast Shock"], expect.not.stringContaining("Serra Angel")]);
    expect(await call("play_game", { game, choice: 7 })).toEqual(refusal(/0 to 1/));
    expect((await structured("play_game", { game, choice: 1 })).question.kind).toBe("target");
    expect(await call("play_game", { game, answer: [99] })).toEqual(refusal(/does not answer/));
    expect((await structured("play_game", { game, answer: [1] })).result.winners).toEqual([0]);
    expect((await structured("see_game", { game })).view.players[1]).toMatchObject({ life: 0, hand: [] });
  });

  it("starts from decks, against a bot", async () => {
    const { game, choices } = await structured("start_game", { decks: [BURN, BEARS], seat: 1 });
    expect(choices).toEqual(["keep", "mulligan"]);
    expect((await structured("play_game", { game, choice: 0, skip: true })).text).toMatch(
      /Player 2's main1.*Play Forest/s,
    );
    expect(await call("see_game", { game: "g99" })).toEqual(refusal(/no game "g99"/));
  });
});

describe("the server", () => {
  it("speaks the protocol of 2026-07-28 too, with a schema for each tool's output", async () => {
    const modern = new Client({ name: "test", version: "1" }, { versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await modern.connect(new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], env }));
    const { tools } = await modern.listTools();
    const { structuredContent } = await modern.callTool({ name: "get_card", arguments: { name: "shock" } });
    await modern.close();
    expect(tools.filter(({ outputSchema }) => !outputSchema)).toEqual([]);
    expect(structuredContent).toMatchObject({ name: "Shock", supported: true });
  });

  it("refuses an argument that it does not know", async () => {
    expect(await call("get_card", { name: "Shock", set: "M21" })).toEqual(refusal(/"set"/));
  });

  it("answers a message that is too long, and goes on", async () => {
    await expect(call("run_scenario", { scenario: "#".repeat(11_000_000) })).rejects.toThrow("may have 8 MB");
    expect(await call("get_card", { name: "shock" })).toEqual(answer(/deals 2 damage/));
  });

  it("answers while a simulation runs", async () => {
    const stop = new AbortController();
    const long = call("simulate", { decks: [BURN, BEARS], games: 100_000 }, { signal: stop.signal });
    expect(await Promise.race([long, call("get_card", { name: "Shock" })])).toEqual(answer(/deals 2 damage/));
    stop.abort();
    await expect(long).rejects.toThrow("abort");
  });

  it("passes over a line that is no message, and ends when all is answered", async () => {
    const request = {
      jsonrpc: "2.0",
      id: 1,
      method: "tools/call",
      params: { name: "get_card", arguments: { name: "Shock" } },
    };
    const { code, stdout, stderr } = await runCli(["mcp"], { input: `hello\n{}\n${JSON.stringify(request)}\n` });
    expect([code, JSON.parse(stdout).result.content[0].text]).toEqual([0, expect.stringContaining("deals 2 damage")]);
    expect(stderr).toContain("A message was ignored");
  });

  it("says what is not imported, and takes up an import without a restart", async () => {
    expect(await call("get_rule", { query: "100.1" })).toEqual(refusal(/judgecall data update/));
    const rulings = [
      inventedRuling("Pond Newt", "2031-01-01", "It swims."),
      inventedRuling("Pond Newt", "2031-01-02", "It walks."),
    ];
    const files = {
      cards: jsonLines(inventedCard("Pond Newt")),
      rulings: jsonLines(...rulings),
      rules: INVENTED_RULES,
    };
    const flags = Object.entries(files).flatMap(([kind, text]) => [`--${kind}`, temporaryFile(kind, text)]);
    await runCli(["data", "import", ...flags], { env });

    expect(await call("get_rule", { query: "100.1" })).toEqual(answer(/A pond can’t be dry.*100\.1a/s));
    expect(await call("get_rule", { query: "100.9" })).toEqual(refusal(/no rule 100\.9/));
    expect(await call("get_card", { name: "pond nwet" })).toEqual(answer(/This is Pond Newt.*swims.*walks/s));
    expect((await call("get_card", { name: "Pond Newt", rulings: "walk" })).text).toMatch(/^(?!.*swims).*walks/s);
  });
});
