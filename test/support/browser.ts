import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { CHROMIUM, DESKTOP, launchChromium } from "./chromium.ts";
import { type Served, startServer } from "./served.ts";
import { describeNeeding, hasShared, sharedHome } from "./shared.ts";

export { DESKTOP, PHONE } from "./chromium.ts";

export interface OpenOptions extends BrowserContextOptions {
  /** What the browser itself logs when the test makes a request fail. */
  readonly expectedError?: RegExp;
}

export interface App {
  /** The server's address. */
  url(): string;
  /**
   * Opens an address such as "#/board", or a whole one, in a new browser context. The test fails if the page logs an
   * error. Scryfall's pictures are answered with nothing, and any other request to another site is an error.
   */
  open(address?: string, options?: OpenOptions): Promise<Page>;
}

/** A group of tests with one server and one Chromium, on all the real data or on the starter set. */
export function describeApp(name: string, data: "all cards" | "starter set", body: (app: App) => void): void {
  const needs = data === "all cards" ? "Chromium and the real card data in ../shared" : "Chromium";
  describeNeeding(needs, CHROMIUM !== undefined && (hasShared || data === "starter set"), name, () => {
    let server: Served;
    let browser: Browser;
    beforeAll(async () => {
      server = await startServer(data === "all cards" ? sharedHome() : (process.env.JUDGECALL_HOME ?? ""));
      browser = await launchChromium();
    });
    afterAll(() => Promise.all([browser?.close(), server?.stop()]));
    body({
      url: () => server.url,
      open: (address = "", options = {}) => openPage(browser, new URL(address, server.url), options),
    });
  });
}

async function openPage(browser: Browser, url: URL, { expectedError, ...options }: OpenOptions): Promise<Page> {
  const context = await browser.newContext({ viewport: DESKTOP, ...options });
  const errors: string[] = [];
  onTestFinished(async () => {
    await context.close();
    expect(errors.filter((error) => !expectedError?.test(error))).toEqual([]);
  });
  context.setDefaultTimeout(Number(process.env.JUDGECALL_TEST_WAIT_MS ?? 60_000));
  await context.route(
    ({ origin }) => origin !== url.origin,
    (route) => {
      const request = route.request();
      const isPicture =
        request.resourceType() === "image" && /^https:\/\/\w+\.scryfall\.(io|com)\//.test(request.url());
      if (!isPicture) errors.push(`A request to ${request.url()}`);
      return route.fulfill({ status: 204 });
    },
  );
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  const page = await context.newPage();
  await page.goto(url.href);
  return page;
}

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The page as it stands has no serious or critical finding of axe-core's, and does not scroll sideways. */
export async function expectAccessible(page: Page): Promise<void> {
  if (await page.evaluate("typeof axe === 'undefined'")) await page.evaluate(`${AXE};0`);
  const findings =
    await page.evaluate(`axe.run({ resultTypes: ["violations"], preload: false }).then(({ violations }) => violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => [id, html, failureSummary].join(" "))))`);
  expect(findings).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth - innerWidth")).toBeLessThanOrEqual(0);
}
