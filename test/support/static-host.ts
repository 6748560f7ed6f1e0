import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { getMimeType } from "hono/utils/mime";
import { onTestFinished } from "vitest";

/** A plain web server that has `folder` under `/some/folder/` and nothing else, until the current test ends. */
export async function staticHost(folder: string): Promise<{ readonly url: string; readonly asked: string[] }> {
  const prefix = "/some/folder/";
  const asked: string[] = [];
  const server = createServer(async ({ url = "" }, response) => {
    const { pathname } = new URL(url, "http://localhost");
    const path = pathname.slice(prefix.length) || "index.html";
    asked.push(path);
    const file = pathname.startsWith(prefix) && (await readFile(join(folder, path)).catch(() => undefined));
    if (file) response.writeHead(200, { "Content-Type": getMimeType(path) ?? "text/plain" }).end(file);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port");
  return { url: `http://127.0.0.1:${address.port}${prefix}`, asked };
}
