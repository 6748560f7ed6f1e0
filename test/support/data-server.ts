import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import { gzipSync } from "node:zlib";
import { onTestFinished, vi } from "vitest";
import { INVENTED_RULES, inventedCard, inventedRuling, jsonLines } from "./invented-data.ts";

export type Route = (response: ServerResponse, visit: number) => void;

export interface DataServer {
  readonly bulkUrl: string;
  readonly rulesUrl: string;
  readonly requests: readonly IncomingHttpHeaders[];
}

export const PACKED_CARDS: Uint8Array = gzipSync(jsonLines(inventedCard("Newt"), inventedCard("Eft")));

const BULK_LIST = {
  data: [
    { type: "oracle_cards", jsonl_download_uri: "/other" },
    { type: "default_cards", jsonl_download_uri: "/cards" },
    { type: "rulings", jsonl_download_uri: "/rulings" },
  ],
};

const ROUTES: Readonly<Record<string, Route>> = {
  "/bulk": (response) => response.end(JSON.stringify(BULK_LIST)),
  "/cards": (response) => response.end(PACKED_CARDS),
  "/rulings": (response) =>
    response
      .setHeader("Content-Encoding", "gzip")
      .end(gzipSync(JSON.stringify([inventedRuling("Newt", "2030-01-01", "It swims.")]))),
  "/rules": (response) => response.end('<a href="/a.txt">A</a> <a href="/MagicCompRules 2031.txt">TXT</a>'),
  "/MagicCompRules%202031.txt": (response) => response.end(INVENTED_RULES),
};

/** Stands in for Scryfall and Wizards on the loopback interface, until the current test ends. */
export async function dataServer(overrides: Readonly<Record<string, Route>> = {}): Promise<DataServer> {
  // Whatever proxy the machine has, these requests stay on it.
  vi.stubEnv("no_proxy", "127.0.0.1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const requests: IncomingHttpHeaders[] = [];
  const visits = new Map<string, number>();
  const server = createServer(({ url = "", headers }, response) => {
    requests.push(headers);
    const visit = (visits.get(url) ?? 0) + 1;
    visits.set(url, visit);
    const route = overrides[url] ?? ROUTES[url];
    if (route) route(response, visit);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const address = server.address();
  if (address === null || typeof address === "string") throw new Error("The server has no port");
  const origin = `http://127.0.0.1:${address.port}`;
  return { bulkUrl: `${origin}/bulk`, rulesUrl: `${origin}/rules`, requests };
}
