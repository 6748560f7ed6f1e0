import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { compress } from "hono/compress";
import { etag } from "hono/etag";
import { getMimeType } from "hono/utils/mime";
import { dataHome } from "../node/store/home.ts";
import { LimitReached, MOST_AT_ONCE, TaskThreads } from "../node/threads/tasks.ts";
import { PACKS_FOLDER } from "../site/offline-copy.ts";
import { SITE_PIECE } from "../site/pieces.ts";
import { decodeText } from "../text/decode.ts";
import { UserError } from "../text/user-error.ts";
import type { AppFiles } from "./app-files.ts";
import { Download } from "./download.ts";
import { ownHostOnly, ownOriginChanges, safeHeaders } from "./guards.ts";
import { OfflinePacks } from "./offline.ts";
import { withApp } from "./site-files.ts";
import { describeSite, untilChanged } from "./stored.ts";
import type { DownloadSettings, Reply, serverTasks } from "./tasks.ts";

const BODY_BYTES = 1_000_000;
/** For reading the store, which takes as long as the disk does and not as long as the request likes. */
const READING = { seconds: 120 };
/** A backstop: the search itself bounds the length of a query and the time of its regular expressions. */
const SEARCH_SECONDS = 30;

export interface ServerOptions {
  readonly host: string;
  /** How long a scenario may run. */
  readonly seconds: number;
  readonly download: DownloadSettings;
  readonly onBug: (error: Error) => void;
}

function threads(count: number): TaskThreads<typeof serverTasks> {
  return new TaskThreads("server", { threads: count, megabytes: 768, waiting: 200 });
}

function send(context: Context, { status, json }: Reply): Response {
  const isLenient = status >= 400 && context.req.query("lenient") === "true";
  return context.body(json, isLenient ? 200 : status, { "Content-Type": "application/json" });
}

function sendFile(context: Context, files: AppFiles, path: string): Response | Promise<Response> {
  const file = files.get(path);
  return file ? context.body(file, 200, { "Content-Type": getMimeType(path) ?? "text/plain" }) : context.notFound();
}

function required(context: Context, name: string, example: string): string {
  const value = context.req.query(name);
  if (value === undefined) throw new UserError(`Give "${name}", as in ${context.req.path}?${name}=${example}`);
  return value;
}

async function bodyText(context: Context): Promise<string> {
  return decodeText(new Uint8Array(await context.req.arrayBuffer()), "request");
}

function wholeNumber(context: Context, name: string, least: number, most: number): number | undefined {
  const text = context.req.query(name);
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new UserError(`"${name}" must be a whole number from ${least} to ${most}.`);
}

/** The main thread only routes. Each kind of work has threads of its own, so that no kind waits for a heavier one. */
export function routes(files: AppFiles, { host, seconds, download: settings, onBug }: ServerOptions): Hono {
  const [reading, searching, playing] = [threads(1), threads(1), threads(MOST_AT_ONCE)];
  const site = untilChanged(dataHome(), () => withApp(describeSite(dataHome(), true), files));
  const packs = new OfflinePacks(files);
  // Sorting the cards into pieces takes a second, which is spent before anybody types. A failure shows on first use.
  const warmUp = (): void => void reading.run("piece", SITE_PIECE, READING).catch(() => undefined);
  // After a download the index is made at once, so that the first search by meaning need not wait for it.
  const makeIndex = async (): Promise<void> => {
    const request = { q: "is:supported", limit: 0 };
    while ((await searching.run("search", request, READING)).status === 202);
  };
  const download = new Download(settings, () => {
    warmUp();
    makeIndex().catch(() => undefined);
  });
  warmUp();

  const app = new Hono();
  app.use(safeHeaders, ownHostOnly(host), ownOriginChanges, compress(), etag());
  const tooLarge = { error: `A request may hold at most ${BODY_BYTES} bytes.` };
  app.use(bodyLimit({ maxSize: BODY_BYTES, onError: (context) => context.json(tooLarge, 413) }));

  app.get("/api/status", (context) => context.json(site()));
  app.get("/api/card", async (context) => {
    const request = { name: required(context, "name", "Sol+Ring"), id: context.req.query("id") };
    return send(context, await reading.run("card", request, READING));
  });
  app.get("/api/rule", async (context) => {
    const input = { query: required(context, "q", "603.4"), search: context.req.query("search") === "true" };
    return send(context, await reading.run("rule", input, READING));
  });
  app.get("/api/search", async (context) => {
    const request = {
      q: required(context, "q", "t:dragon"),
      offset: wholeNumber(context, "offset", 0, 1_000_000),
      limit: wholeNumber(context, "limit", 0, 1000) ?? 50,
      details: context.req.query("details") === "true",
    };
    await searching.run("prepareSearch", undefined, READING);
    return send(context, await searching.run("search", request, { seconds: SEARCH_SECONDS }));
  });
  const answer = async (context: Context, question: string): Promise<Response> => {
    const input = { question, skipUnsupported: context.req.query("skipUnsupported") === "true" };
    return send(context, await playing.run("ask", input, { seconds, signal: context.req.raw.signal }));
  };
  app.get("/api/ask", (context) => answer(context, required(context, "q", "Blood+Moon+and+Ancient+Tomb")));
  app.post("/api/ask", async (context) => answer(context, await bodyText(context)));
  app.post("/api/run", async (context) => {
    const input = {
      text: await bodyText(context),
      why: context.req.query("why"),
      whyNot: context.req.query("whyNot"),
      explore: wholeNumber(context, "explore", 1, 10_000),
    };
    return send(context, await playing.run("run", input, { seconds, signal: context.req.raw.signal }));
  });
  app.get("/api/download", (context) => context.json(download.state));
  app.post("/api/download", (context) => {
    download.start();
    return context.json(download.state, 202);
  });

  app.get(`/data/${SITE_PIECE}`, (context) => context.json(site()));
  app.get("/data/*", async (context) => {
    const path = context.req.path.slice(1);
    if (path.startsWith(PACKS_FOLDER)) return sendFile(context, await packs.of(site()), path);
    return send(context, await reading.run("piece", context.req.path.slice("/data/".length), READING));
  });
  app.get("*", (context) => sendFile(context, files, context.req.path.slice(1) || "index.html"));

  app.notFound((context) => {
    const { method, path } = context.req;
    const allowed = app.routes.filter((route) => route.path === path).map((route) => route.method);
    if (allowed.length === 0) return context.json({ error: `There is nothing at ${method} ${path}.` }, 404);
    return context.json({ error: `${path} takes ${allowed.join(" or ")}.` }, 405, { Allow: allowed.join(", ") });
  });
  app.onError((error, context) => {
    if (error instanceof LimitReached) {
      return context.json({ error: error.message, limit: error.limit }, error.limit === "queue" ? 503 : 422);
    }
    if (error instanceof UserError)
      return send(context, { status: 400, json: JSON.stringify({ error: error.message }) });
    if (!context.req.raw.signal.aborted) onBug(error);
    return context.json({ error: `${error.message}\nThis is a bug in judgecall.` }, 500);
  });
  return app;
}
