import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, type Socket } from "node:net";
import { expect, it, onTestFinished, vi } from "vitest";
import { dataServer, PACKED_CARDS, type Route } from "../../../test/support/data-server.ts";
import { describeShared, sharedPath } from "../../../test/support/shared.ts";
import { storedIn, temporaryFolder } from "../../../test/support/temporary.ts";
import { openCards } from "../open.ts";
import { download } from "./download.ts";
import { bulkFileLink } from "./links.ts";
import { updateData } from "./update-data.ts";

async function update(routes: Record<string, Route> = {}, options = {}, home = temporaryFolder()) {
  const { bulkUrl, rulesUrl, requests } = await dataServer(routes);
  const waits = [];
  const wait = async (ms: number) => void waits.push(ms);
  const imported = await updateData(home, {
    bulkUrl,
    rulesUrl,
    userAgent: "test/1",
    timeoutMs: 60_000,
    retries: 2,
    wait,
    ...options,
  });
  return { home, waits, requests, counts: imported.map(({ summary }) => summary.count) };
}

const failingOnce =
  (fail: Route): Route =>
  (response, visit) =>
    visit === 1 ? fail(response, visit) : response.end(PACKED_CARDS);

const dropped: Route = (response) =>
  response
    .writeHead(200, { "Content-Length": PACKED_CARDS.length })
    .write(PACKED_CARDS.subarray(0, 20), () => response.destroy());

it("downloads all three, names itself and reports progress", async () => {
  const progress = [];
  const { counts, requests } = await update({}, { onProgress: (...step) => progress.push(step) });
  expect(counts).toEqual([2, 1, 4]);
  for (const headers of requests)
    expect(headers).toMatchObject({ "user-agent": "test/1", accept: expect.stringContaining("json") });
  expect(progress.at(-1)).toEqual(["cards", PACKED_CARDS.length, PACKED_CARDS.length]);
});

it("follows a redirect straight to the rules", async () => {
  const { counts } = await update({
    "/rules": (response) => response.writeHead(302, { Location: "/MagicCompRules%202031.txt" }).end(),
  });
  expect(counts).toEqual([2, 1, 4]);
});

it.each<[string, Route, number]>([
  ["a server error", (response) => response.writeHead(503).end(), 1000],
  ["a dropped connection", dropped, 1000],
  ["a rate limit", (response) => response.writeHead(429).end(), 30_000],
  ["a rate limit with a time", (response) => response.writeHead(429, { "Retry-After": "45" }).end(), 45_000],
])("waits and tries again after %s", async (_, fail, wait) => {
  expect(await update({ "/cards": failingOnce(fail) })).toMatchObject({ counts: [2, 1, 4], waits: [wait] });
});

it("asks only for the rest of a file whose connection dropped", async () => {
  const rest: Route = (response) =>
    response
      .writeHead(206, { "Content-Range": `bytes 20-${PACKED_CARDS.length - 1}/${PACKED_CARDS.length}` })
      .end(PACKED_CARDS.subarray(20));
  const { counts, requests } = await update({
    "/cards": (response, visit) => (visit === 1 ? dropped : rest)(response, visit),
  });
  expect([counts, requests.at(-1).range]).toEqual([[2, 1, 4], `bytes=20-${PACKED_CARDS.length - 1}`]);
});

/** A proxy on the loopback interface, which leads every tunnel to that port there, unless it refuses. */
async function proxyTo(port: string, refuse?: (client: Socket) => void) {
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    if (refuse) return refuse(client.on("error", () => {}));
    const server = connect(Number(port), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const socket of [client, server]) socket.on("error", () => {});
    client.pipe(server).pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  for (const name of ["no_proxy", "http_proxy", "https_proxy"])
    for (const spelling of [name, name.toUpperCase()]) vi.stubEnv(spelling, undefined);
  return { tunnels, address: `http://127.0.0.1:${proxy.address().port}` };
}

it("goes through the proxy that the environment names", async () => {
  const { bulkUrl } = await dataServer();
  const { host, port } = new URL(bulkUrl);
  const { tunnels, address } = await proxyTo(port);
  const path = `${temporaryFolder()}/list`;
  const get = (url: string) => download(url, path, { userAgent: "test/1", timeoutMs: 60_000, retries: 0 });
  vi.stubEnv("HTTPS_PROXY", address);
  // The server speaks no TLS, so this gets only as far as the tunnel.
  await expect(get(`https://${host}/bulk`)).rejects.toThrow("Cannot download");
  expect(tunnels).toEqual([host]);
  vi.stubEnv("HTTP_PROXY", address);
  await get(bulkUrl);
  expect([tunnels.length, readFileSync(path, "utf8")]).toEqual([2, expect.stringContaining("default_cards")]);
  vi.stubEnv("NO_PROXY", "127.0.0.1");
  await get(bulkUrl);
  expect(tunnels).toHaveLength(2);
  vi.stubEnv("HTTPS_PROXY", "no address");
  await expect(get(bulkUrl)).rejects.toThrow("HTTPS_PROXY or HTTP_PROXY is not an address");
});

it.each<[string, (client: Socket) => void, RegExp]>([
  ["hangs up", (client) => client.destroy(), /at the proxy/],
  ["wants a password", (client) => client.end("HTTP/1.1 407 No\r\n\r\n"), /Proxy response \(407\)/],
])("gives up on a proxy that %s", async (_, refuse, message) => {
  const { bulkUrl } = await dataServer();
  const { tunnels, address } = await proxyTo(new URL(bulkUrl).port, refuse);
  vi.stubEnv("HTTP_PROXY", address);
  const options = { userAgent: "test/1", timeoutMs: 60_000, retries: 1, wait: async () => {} };
  await expect(download(bulkUrl, `${temporaryFolder()}/list`, options)).rejects.toThrow(message);
  expect(tunnels).toHaveLength(2);
});

it.each<[string, Record<string, Route>, RegExp]>([
  ["a missing file", { "/cards": (response) => response.writeHead(404).end() }, /answered 404 Not Found\. /],
  [
    "a server that stays busy",
    { "/cards": (response) => response.writeHead(503).end() },
    /answered 503 \(tried 3 times\)/,
  ],
  ["a connection that always drops", { "/cards": dropped }, /cut short \(tried 3 times\)/],
  ["a file cut at the source", { "/cards": (response) => response.end(PACKED_CARDS.subarray(0, 40)) }, /cut short/],
  ["a login page", { "/bulk": (response) => response.end("<html>") }, /not a list of bulk files/],
  ["a page without the link", { "/rules": (response) => response.end("<html>") }, /--rules-url/],
])("keeps the old data after %s", async (_, routes, message) => {
  const { home } = await update();
  await expect(update(routes, {}, home)).rejects.toThrow(message);
  expect(openCards(home).find("Newt")?.name).toBe("Newt");
  expect(storedIn(home)).toEqual(["cards.store", "rules.store", "rulings.store"]);
});

it.each<[string, Route]>([
  ["before", () => {}],
  ["during", (response) => response.write("{")],
])("gives up on a server that falls silent %s its reply", async (_, route) => {
  await expect(update({ "/bulk": route }, { timeoutMs: 200, retries: 0 })).rejects.toThrow(/silent for 0.2 s/);
});

describeShared("Scryfall's real lists", () => {
  const sample = (name: string) => readFileSync(sharedPath("data/samples", `scryfall-bulk-data-${name}.json`), "utf8");

  it("finds the file in today's shape, and refuses the retired one", () => {
    const list = `{"data":[${sample("oracle-cards-2026").replace('"oracle_cards"', '"default_cards"')}]}`;
    expect(bulkFileLink(list, "http://localhost/", "default_cards")).toMatch(/\.jsonl\.gz$/);
    expect(() => bulkFileLink(sample("list-2023"), "http://localhost/", "rulings")).toThrow("jsonl_download_uri");
  });
});
