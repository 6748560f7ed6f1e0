/** A plain web server for an exported site. Nothing here needs the test runner. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";

export interface StaticHost {
  readonly url: string;
  /** The paths that have been asked for. */
  readonly asked: string[];
  stop(): void;
}

/** Sends a file that is there. The response has its type already. */
export type Send = (response: ServerResponse, file: Buffer, path: string) => unknown;

/** It has `folder` under `/some/folder/`, and nothing else. */
export async function staticHost(
  folder: string,
  send: Send = (response, file) => response.end(file),
): Promise<StaticHost> {
  const prefix = "/some/folder/";
  const asked: string[] = [];
  const server = createServer(async ({ url = "" }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const path = pathname.slice(prefix.length) || "index.html";
    asked.push(path);
    const file = pathname.startsWith(prefix) && (await readFile(join(folder, path)).catch(() => undefined));
    if (file) send(response.setHeader("Content-Type", getMimeType(path) ?? "text/plain"), file, path);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port");
  return { url: `http://127.0.0.1:${address.port}${prefix}`, asked, stop: () => server.close().closeAllConnections() };
}
