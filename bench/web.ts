import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { CHROMIUM, launchChromium } from "../test/support/chromium.ts";
import { startServer } from "../test/support/served.ts";
import { CLI, report, timeNode } from "./measure.ts";

/** An address, the words that show that its page is ready, and the limit. */
const PAGES: readonly (readonly [label: string, address: string, ready: string, limit?: number])[] = [
  ["the first page", "", "Set up a board", 100],
  ["a link to a card", "#/card/Scourge of the Throne", "Rulings", 300],
  ["a link to a board, with the engine", "#/board?try=Scourge of the Throne", "5/5"],
];

/** Every byte that the server sends to a new browser context, headers and workers included, counted on the way. */
export async function benchFirstPages(home: string): Promise<void> {
  if (!CHROMIUM) return console.log("SKIPPED: the pages' sizes need Chromium.");
  const [server, browser] = [await startServer(home), await launchChromium()];
  let bytes = 0;
  const counter = createServer((client) => {
    const upstream = connect(Number(new URL(server.url).port), "127.0.0.1");
    upstream.on("data", (chunk) => {
      bytes += chunk.length;
    });
    client
      .on("error", () => upstream.destroy())
      .pipe(upstream.on("error", () => client.destroy()))
      .pipe(client);
  });
  try {
    await once(counter.listen(0, "127.0.0.1"), "listening");
    const address = counter.address();
    if (address === null || typeof address === "string") throw new Error("The counter has no port");
    for (const [label, hash, ready, limit] of PAGES) {
      const page = await browser.newPage();
      bytes = 0;
      await page.goto(`http://127.0.0.1:${address.port}/${hash}`);
      await page.getByText(ready).first().waitFor({ timeout: 120_000 });
      await page.waitForTimeout(1000);
      report(`transferred: ${label}`, bytes / 1000, "KB", limit);
      await page.close();
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
    counter.close();
  }
}

export function benchExport(home: string): void {
  report("serve --export, all cards", timeNode([CLI, "serve", "--export", join(home, "site")], home).seconds, "s");
}
