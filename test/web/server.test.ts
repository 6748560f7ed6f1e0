import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { Hono } from "hono";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openSearch } from "../../src/node/search/open-search.ts";
import { exportSite } from "../../src/server/export.ts";
import { ownHostOnly } from "../../src/server/guards.ts";
import { runCli } from "../support/cli.ts";
import { type Served, startServer } from "../support/served.ts";
import { temporaryFolder } from "../support/temporary.ts";

const NO_DATA = process.env.JUDGECALL_HOME;
const SCOURGE = readFileSync("examples/scourge-of-the-throne.yaml", "utf8");
const LONG_GAME = `players: {A: {battlefield: [200 Grizzly Bears], library: [300 Forest]}, B: {library: [300 Forest]}}
steps: [{repeat: 200, steps: [{at: main2}, {at: upkeep}]}]\n`;

describe("judgecall serve", () => {
  let server: Served;
  beforeAll(async () => {
    server = await startServer(NO_DATA, ["--time-limit", "5"]);
  });
  afterAll(() => server?.stop());

  /** `fetch` would not send a Host or an Origin of the test's choosing. */
  async function ask(path, { body, method = body === undefined ? "GET" : "POST", headers = {} } = {}) {
    const { hostname, port } = new URL(server.url);
    const [response] = await once(
      request({ hostname, port, path, method, headers, agent: false }).end(body),
      "response",
    );
    const text = Buffer.concat(await response.toArray()).toString();
    const json = response.headers["content-type"]?.includes("json") ? JSON.parse(text) : undefined;
    return { status: response.statusCode, headers: response.headers, text, json };
  }

  it("listens on loopback, and sends the page with a strict policy", async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    const { status, headers } = await ask("/");
    expect(status).toBe(200);
    expect(headers["content-security-policy"]).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'$/,
    );
    expect(headers["content-security-policy"]).not.toContain("unsafe");
    expect((await ask("/", { headers: { "If-None-Match": headers.etag } })).status).toBe(304);
  });

  it("answers the documented API", async () => {
    expect((await ask("/api/status")).json).toMatchObject({ starter: true, rules: null });
    expect((await ask("/api/card?name=sol+rin")).json).toMatchObject({ card: { name: "Sol Ring" }, guessed: true });
    const found = await ask(`/api/search?q=${encodeURIComponent("t:basic t:land")}&limit=2&offset=1`);
    expect(found.json).toMatchObject({ total: 6, cards: [{ name: "Island" }, { name: "Mountain" }] });
    const { json } = await ask("/api/run", { body: SCOURGE });
    expect(json.totals).toMatchObject({ passed: 1, failed: 0 });
    expect(json.results[0].events.flatMap(({ rules }) => rules)).toContain("603.4");
  });

  it("answers a question in the address or in the body", async () => {
    const question = "I control Soul Warden and cast Grizzly Bears. Do I gain life?";
    const { json } = await ask(`/api/ask?q=${encodeURIComponent(question)}`);
    expect(json).toMatchObject({ status: "answered", verdict: "yes" });
    expect((await ask("/api/ask", { body: question })).json).toEqual(json);
  });

  it.each([
    ["/api/ask", 400, 'Give "q"'],
    ["/api/card", 400, 'Give "name"'],
    ["/api/card?name=Nothing+Like+It", 404, "No one card"],
    ["/api/card?name=Nothing+Like+It&lenient=true", 200, "No one card"],
    ["/api/search?q=(t:elf", 400, "never closed"],
    ["/api/search?q=elf&limit=-1", 400, '"limit" must be'],
    ["/api/rule?q=603.4", 400, "not imported"],
    ["/api/run", 405, "takes POST"],
    ["/data/cards/0-of-1071.json", 404, "no such piece"],
    ["/assets/../../package.json", 404, "nothing at"],
    ["/assets/..%2f..%2fpackage.json", 404, "nothing at"],
    ["/%E0%A4%A", 404, "nothing at"],
  ])("says what is wrong with %s", async (path, status, words) => {
    expect(await ask(path)).toMatchObject({ status, json: { error: expect.stringContaining(words) } });
  });

  it("refuses another host's name", async () => {
    for (const Host of ["elsewhere.example", "127.0.0.1.example", "localhost.example:80"]) {
      expect((await ask("/api/status", { headers: { Host } })).status).toBe(403);
    }
    expect((await ask("/api/status", { headers: { Host: "localhost:4404" } })).status).toBe(200);
  });

  it("refuses changes from other origins", async () => {
    const foreign = [{ Origin: "https://elsewhere.example" }, { Origin: "null" }, { Origin: "http://127.0.0.1:1" }];
    for (const headers of [...foreign, { "Sec-Fetch-Site": "same-site" }]) {
      expect((await ask("/api/download", { body: "", headers })).status).toBe(403);
    }
    expect((await ask("/api/download")).json).toEqual({ state: "idle" });
    expect((await ask("/api/run", { body: SCOURGE, headers: { Origin: new URL(server.url).origin } })).status).toBe(
      200,
    );
  });

  it("limits a request's size, whether or not it is declared", async () => {
    const body = "#".repeat(1_000_001);
    expect((await ask("/api/run", { body })).status).toBe(413);
    expect((await ask("/api/run", { body, headers: { "Transfer-Encoding": "chunked" } })).status).toBe(413);
  });

  it("keeps serving while a heavy scenario runs, and stops it and a stalled request at the limit", async () => {
    const stalled = connect(Number(new URL(server.url).port), "127.0.0.1");
    stalled.write("POST /api/run HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\nplayers");
    const order = [];
    const heavy = ask("/api/run", { body: Array(2000).fill(LONG_GAME).join("---\n") }).finally(() =>
      order.push("heavy"),
    );
    for (const path of ["/", "/api/card?name=Forest", "/api/search?q=forest"]) order.push((await ask(path)).status);
    expect(await heavy).toMatchObject({ status: 422, json: { limit: "time" } });
    expect(order).toEqual([200, 200, 200, "heavy"]);
    expect(String(await stalled.toArray())).toMatch(/^HTTP\/1.1 408/);
    expect((await ask("/api/run", { body: SCOURGE })).json.totals.passed).toBe(1);
  });

  it("says that a port is taken", async () => {
    const { code, stderr } = await runCli(["serve", "--port", new URL(server.url).port]);
    expect([code, stderr]).toEqual([2, expect.stringMatching(/Port \d+ is in use/)]);
  });
});

it("answers a quick question while two scenarios run that would take minutes", async () => {
  const server = await startServer(NO_DATA, ["--time-limit", "3600"]);
  onTestFinished(() => server.stop());
  const ended = [];
  const heavy = [1, 2].map(() =>
    request(`${server.url}api/run`, { method: "POST" }, () => ended.push("heavy"))
      .on("error", () => undefined)
      .end(Array(3000).fill(LONG_GAME).join("---\n")),
  );
  await Promise.all(heavy.map((each) => once(each, "finish")));
  await fetch(`${server.url}api/card?name=Forest`);
  const answer = await fetch(`${server.url}api/ask?q=I+control+Soul+Warden+and+cast+Grizzly+Bears.+Do+I+gain+life?`);
  expect([(await answer.json()).verdict, ended]).toEqual(["yes", []]);
});

it.each([
  ["127.0.0.1", "[::1]:4404", 200],
  ["127.0.0.1", "192.0.2.7:4404", 403],
  ["0.0.0.0", "192.0.2.7:4404", 200],
  ["0.0.0.0", "elsewhere.example", 403],
  ["table.example", "Table.example:4404", 200],
])("a server on %s answers the Host %s with %i", async (listening, Host, status) => {
  const app = new Hono().use(ownHostOnly(listening)).get("/", (context) => context.text(""));
  expect((await app.request("/", { headers: { Host } })).status).toBe(status);
});

describe("an export", () => {
  const app = new Map([
    ["index.html", Buffer.from("the app")],
    ["judgecall-offline.js", Buffer.from("")],
  ]);
  const search = openSearch(NO_DATA);

  it("replaces an earlier one, and leaves other files alone", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "CNAME"), "mine");
    await exportSite(NO_DATA, folder, app, search);
    writeFileSync(join(folder, "data", "stale.json"), "");
    await exportSite(NO_DATA, folder, app, search);
    expect(readdirSync(folder).sort()).toEqual(["CNAME", "assets", "data", "index.html", "judgecall-offline.js"]);
    expect(existsSync(join(folder, "data", "stale.json"))).toBe(false);
  });

  it("never writes over somebody's own", async () => {
    const folder = temporaryFolder();
    mkdirSync(join(folder, "data"));
    writeFileSync(join(folder, "data", "decks.txt"), "mine");
    await expect(exportSite(NO_DATA, folder, app, search)).rejects.toThrow("is not from an export");
    expect(readdirSync(folder, { recursive: true })).toEqual(["data", join("data", "decks.txt")]);
    await expect(exportSite(NO_DATA, join(folder, "data", "decks.txt"), app, search)).rejects.toThrow(
      "a file is in the way",
    );
  });
});
