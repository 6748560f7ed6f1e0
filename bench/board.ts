import type { Page } from "playwright-core";
import { CHROMIUM, DESKTOP, launchChromium } from "../test/support/chromium.ts";
import { startServer } from "../test/support/served.ts";
import { median, report } from "./measure.ts";

const ROUNDS = 3;

const DISPUTE = `players:
  A: {battlefield: [Scourge of the Throne, Mountain], hand: [Lightning Bolt]}
  B: {}
`;

/** The button that is clicked, and the text that its result brings to the page. */
const CLICKS: readonly (readonly [button: RegExp, result: string])[] = [
  [/^Scourge of the Throne/, "Attack B"],
  [/^Attack B$/, "Leave it"],
  [/^Scourge of the Throne \(“Dethrone/, "Resolve all"],
  [/^Lightning Bolt$/, "Cast Lightning Bolt"],
  [/^Cast Lightning Bolt$/, "Leave it"],
  [/^B 20 life$/, "targets B"],
  [/^Resolve all$/, "Resolve the stack"],
  [/^Go to Main 2$/, "B11life"],
  [/^Step back$/, "B17life"],
];

/** In the page: from the click's own timestamp until the frame that shows the text has been drawn. */
function stopwatch(result: string): string {
  return `void (window.timing = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    const observer = new MutationObserver(() => {
      if (!document.body.textContent.includes(${JSON.stringify(result)})) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  }, { once: true, capture: true })))`;
}

async function timeClicks(page: Page): Promise<number[]> {
  const button = (name: string | RegExp): ReturnType<Page["getByRole"]> => page.getByRole("button", { name }).first();
  await button("Text").click();
  await page.getByLabel("Scenario text").fill(DISPUTE);
  await button(/^Lightning Bolt$/).waitFor();
  await button("Explanation").click();
  const times: number[] = [];
  for (const [name, result] of CLICKS) {
    await page.evaluate(stopwatch(result));
    await button(name).click();
    times.push(await page.evaluate<number>("window.timing"));
  }
  return times;
}

/** Each round is a new browser context, so every click is the first of its kind. */
export async function benchBoard(home: string): Promise<void> {
  if (!CHROMIUM) return console.log("SKIPPED: the board's times need Chromium.");
  const [server, browser] = [await startServer(home), await launchChromium()];
  try {
    const rounds: number[][] = [];
    for (let round = 0; round < ROUNDS; round++) {
      const page = await browser.newPage({ viewport: DESKTOP });
      await page.goto(`${server.url}#/board`);
      rounds.push(await timeClicks(page));
      await page.close();
    }
    const times = CLICKS.map((_, click) => median(rounds.map((round) => round[click] ?? Number.NaN)));
    report("a board action, median of nine", median(times), "ms", 100);
    report("a board action, slowest of nine", Math.max(...times), "ms", 100);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
