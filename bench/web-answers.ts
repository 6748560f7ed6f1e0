import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { CHROMIUM, launchChromium, PHONE } from "../test/support/chromium.ts";
import { staticHost } from "../test/support/static-host.ts";
import { median, report } from "./measure.ts";
import { onSlowProcessor, over4G } from "./slow-phone.ts";
import { benchExport } from "./web.ts";

const FIRST =
  "I control Blood Artist and two Grizzly Bears. My opponent casts Wrath of God. How many times does Blood Artist trigger?";
/** No card is in two of them, so each has its cards to fetch. */
const TYPED = [
  "Can I cast Doom Blade targeting my opponent's White Knight?",
  "I Bolt their Tarmogoyf. Does it die?",
  "Ada controls Rhystic Study. Noor casts Sol Ring. Does Ada draw a card?",
  "i have soul warden and cast llanowar elves, do i gain life?",
  "Blood Moon + Ancient Tomb",
];
const PASTED = [
  "Ada casts Control Magic targeting Noor's Hill Giant. Who controls Hill Giant?",
  "I control Hardened Scales and cast Walking Ballista with X = 2. How many counters does it have?",
  "Can I cast Murder targeting my opponent's Slippery Bogle?",
];
/** A quick typist on a phone: 80 words a minute. */
const KEY_MS = 150;

/** The page times itself, from the last Enter or else from its opening, up to the frame that has the answer. */
const STOPWATCH = `{
  let start = 0;
  addEventListener("keydown", ({ key, timeStamp }) => { if (key === "Enter") start = timeStamp; }, true);
  window.answers = {};
  const seen = new WeakSet();
  new MutationObserver(() => {
    const link = document.querySelector(".answer:not(.unplayed) a.primary");
    const question = new URLSearchParams(location.hash.split("?")[1]).get("q");
    if (!link || seen.has(link)) return;
    seen.add(link);
    requestAnimationFrame(() => { answers[question] ??= performance.now() - start; });
  }).observe(document, { subtree: true, childList: true });
}`;

async function secondsFor(page: Page, question: string): Promise<number> {
  const timed = `answers[${JSON.stringify(question)}]`;
  for (let waited = 0; waited < 120_000; waited += 500) {
    await page.waitForTimeout(500);
    const milliseconds = await page.evaluate(timed);
    if (typeof milliseconds === "number") return milliseconds / 1000;
  }
  throw new Error(`No answer came to: ${question}`);
}

async function ask(page: Page, question: string, how: "typed" | "pasted"): Promise<number> {
  await page.getByRole("combobox").fill(how === "typed" ? "" : question);
  if (how === "typed") await page.keyboard.type(question, { delay: KEY_MS });
  await page.keyboard.press("Enter");
  const seconds = await secondsFor(page, question);
  // The answer is read before the next question.
  await page.waitForTimeout(3000);
  return seconds;
}

/** How long an answer takes to show on the export, over 4G and on a processor four times as slow. */
export async function benchAnswers(home: string): Promise<void> {
  if (!CHROMIUM) return console.log("SKIPPED: the answers' times need Chromium.");
  if (!existsSync(join(home, "site"))) benchExport(home);
  const [host, browser] = [await staticHost(join(home, "site"), over4G()), await launchChromium()];
  const visit = async (address: string, work: (page: Page) => Promise<void>): Promise<void> => {
    const page = await browser.newPage({ viewport: PHONE });
    await page.addInitScript(STOPWATCH);
    await onSlowProcessor(browser, () => page.goto(host.url + address).then(() => work(page)));
    await page.close();
  };
  try {
    await visit(`#/ask?${new URLSearchParams({ q: FIRST })}`, async (page) => {
      report("a first answer, from opening its link", await secondsFor(page, FIRST), "s", 4);
    });
    await visit("", async (page) => report("a first answer, pasted", await ask(page, FIRST, "pasted"), "s", 4));
    await visit("", async (page) => {
      report("a first answer, typed", await ask(page, FIRST, "typed"), "s", 4);
      for (const [how, questions] of [
        ["typed", TYPED],
        ["pasted", PASTED],
      ] as const) {
        const times: number[] = [];
        for (const question of questions) times.push(await ask(page, question, how));
        report(`a later answer, ${how}: median of ${times.length}`, median(times), "s", 0.5);
        report(`a later answer, ${how}: slowest`, Math.max(...times), "s");
      }
    });
  } finally {
    await browser.close();
    host.stop();
  }
}
