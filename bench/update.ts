/** `data update`, against a server on the loopback interface whose cards are as many and as large as Scryfall's. */
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createReadStream, createWriteStream, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { createGzip } from "node:zlib";
import type { PrintedCard } from "../src/cards/printed.ts";
import { openCards } from "../src/node/open.ts";
import { SHARED_FILES, sharedPath } from "../test/support/shared-data.ts";
import { CLI, peakIn, report, WITH_PEAK } from "./measure.ts";

const UNPACKED_BYTES = 620e6;

/** The real cards, reprinted in turn, each time with the prices and links of a real record. */
function* printings(cards: readonly PrintedCard[]): Generator<string> {
  const [raw]: object[] = JSON.parse(readFileSync(sharedPath("data/samples/scryfall-cards.json"), "utf8"));
  for (let at = 0, bytes = 0; bytes < UNPACKED_BYTES; at++) {
    const card = cards[at % cards.length];
    const reprint = at >= cards.length && { set: `r${at % 900}`, collector_number: String(at % 401), reprint: true };
    const own = {
      artist: `Artist ${at % 2300}`,
      flavor_text: at % 2 ? `${at} ${"Words of flavour. ".repeat(6)}` : undefined,
    };
    const line = `${JSON.stringify({ ...raw, card_faces: undefined, ...card, ...reprint, ...own })}\n`;
    bytes += Buffer.byteLength(line);
    yield line;
  }
}

export async function benchUpdate(home: string, scratch: string = home): Promise<void> {
  const files: Record<string, string> = { ...SHARED_FILES, cards: join(scratch, "default-cards.jsonl.gz") };
  await pipeline(printings([...openCards(home).all()]), createGzip({ level: 1 }), createWriteStream(files.cards ?? ""));
  const data = [
    { type: "default_cards", jsonl_download_uri: "/cards" },
    { type: "rulings", jsonl_download_uri: "/rulings" },
  ];
  const server = createServer(({ url = "" }, response) => {
    const file = files[url.slice(1)];
    if (file) createReadStream(file).pipe(response);
    else response.end(JSON.stringify({ data }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = server.address();
  const origin = `http://127.0.0.1:${typeof address === "object" ? address?.port : address}`;
  const start = performance.now();
  const { stdout, stderr } = await promisify(execFile)(
    process.execPath,
    [...WITH_PEAK, CLI, "data", "update", "--bulk-url", `${origin}/list`, "--rules-url", `${origin}/rules`],
    { env: { ...process.env, JUDGECALL_HOME: join(scratch, "updated"), no_proxy: "127.0.0.1" } },
  ).finally(() => server.close());
  report(
    `Update from ${/[\d,]+ printings/.exec(stdout)}, ${UNPACKED_BYTES / 1e6} MB`,
    (performance.now() - start) / 1000,
    "s",
  );
  report("  peak memory", peakIn(stderr), "MB", 500);
}
