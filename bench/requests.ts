/** Each route of the server and each MCP tool, the first time and later, on a small and a large input. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { BIG_BOARDS } from "../test/strain/boards.ts";
import { sharedPath } from "../test/support/shared-data.ts";
import { CLI, median, milliseconds, report } from "./measure.ts";

const RUNS = 3;

const SMALL_SCENARIO = readFileSync("examples/bolt-the-goyf.yaml", "utf8");
const BIG_SCENARIOS = BIG_BOARDS.map(({ scenario, size }) => JSON.stringify(scenario(size)));
const [LARGE_SCENARIO = ""] = BIG_SCENARIOS;
const SMALL_QUESTION = "Can Llanowar Elves block Serra Angel?";
const LARGE_QUESTION =
  "I control Blood Artist and 100 Grizzly Bears. My opponent casts Wrath of God. How many times does Blood Artist trigger?";

async function firstAndLater(label: string, request: () => Promise<unknown>): Promise<void> {
  const first = await milliseconds(request);
  const later: number[] = [];
  while (later.length < RUNS) later.push(await milliseconds(request));
  console.log(
    `${label.padEnd(44)}${[first, median(later)].map((time) => `${time.toFixed(0)} ms`.padStart(10)).join("")}`,
  );
}

const heading = (title: string): void =>
  console.log(`${title.padEnd(44)}${"first".padStart(10)}${"later".padStart(10)}`);

export async function benchRoutes(home: string): Promise<void> {
  const server = spawn(process.execPath, [CLI, "serve", "--port", "0"], { env: { JUDGECALL_HOME: home } });
  const url = /http\S+/.exec(String(await once(server.stdout, "data")))?.[0];
  const send = async (path: string, body?: string): Promise<void> => {
    const response = await fetch(`${url}api/${path}`, body === undefined ? {} : { method: "POST", body });
    const text = await response.text();
    if (!response.ok) throw new Error(`${path}: ${text}`);
  };
  const requests: [label: string, path: string, body?: string][] = [
    ["status", "status"],
    ["card", "card?name=Humility"],
    ["card, with a slip", "card?name=Scurge of the Throne"],
    ["rule, by number", "rule?q=603.4"],
    ["rule, by words", "rule?q=does deathtouch work with trample"],
    ["search, a few cards", "search?q=t:dragon c:r mv<=4"],
    ["search, 1,000 cards in detail", "search?q=o:draw&limit=1000&details=true"],
    ["ask", "ask", SMALL_QUESTION],
    ["ask, 100 creatures", "ask", LARGE_QUESTION],
    ["run", "run", SMALL_SCENARIO],
    ["run, 1,000 attackers", "run", LARGE_SCENARIO],
  ];
  try {
    heading("Routes");
    for (const [label, path, body] of requests) await firstAndLater(`  ${label}`, () => send(path, body));
    // On a slow machine they reach the limit of time, which does not matter here.
    const heavy = Promise.allSettled(BIG_SCENARIOS.slice(-2).map((text) => send("run", text)));
    await setTimeout(300);
    report("A card beside two heavy runs", await milliseconds(() => send("card?name=Opalescence")), "ms");
    report("A small run beside them", await milliseconds(() => send("run", SMALL_SCENARIO)), "ms");
    await heavy;
  } finally {
    server.kill();
  }
}

export async function benchTools(home: string): Promise<void> {
  const deck = (...path: string[]): string => readFileSync(sharedPath("decks", ...path), "utf8");
  const [burn, elves] = [deck("constructed", "pauper-mono-red-burn.txt"), deck("constructed", "pauper-elves.txt")];
  const calls: [label: string, name: string, input: Record<string, unknown>][] = [
    ["", "ask", { question: SMALL_QUESTION }],
    ["100 creatures", "ask", { question: LARGE_QUESTION }],
    ["", "search_cards", { query: "t:dragon c:r mv<=4" }],
    ["", "get_card", { name: "Humility" }],
    ["", "get_rule", { query: "does deathtouch work with trample" }],
    ["", "run_scenario", { scenario: SMALL_SCENARIO }],
    ["1,000 attackers", "run_scenario", { scenario: LARGE_SCENARIO }],
    ["", "check_card_text", { text: "Draw two cards.", type_line: "Sorcery" }],
    ["", "check_deck", { deck: burn }],
    ["100 quick games", "simulate", { decks: [burn, elves], bot: "quick" }],
    ["100 quick games", "compare_decks", { old: burn, new: elves, against: [elves], bot: "quick" }],
    ["", "start_game", { decks: [burn, elves] }],
  ];
  const client = new Client({ name: "bench", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [CLI, "mcp"], env: { JUDGECALL_HOME: home } }),
  );
  heading("MCP tools");
  for (const [label, name, input] of calls)
    await firstAndLater(`  ${name} ${label}`, async () => {
      const { isError, content } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(`${name}: ${JSON.stringify(content)}`);
    });
  await client.close();
}
