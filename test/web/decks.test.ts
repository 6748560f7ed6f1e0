import { expect, it } from "vitest";
import { describeApp, expectAccessible, PHONE } from "../support/browser.ts";
import {
  button,
  click,
  expectInSight,
  expectThumbSized,
  explanation,
  released,
  SMALL_PHONE,
  sees,
} from "../support/table.ts";

const MOVES = "JSON.parse(localStorage['judgecall.decks.duel']).value.moves.length";

/** With the lists, the simulation and the game that the first release left in a browser. */
function storedByRelease(url: string) {
  const localStorage = Object.entries(JSON.parse(released("kept-1", "storage.json"))).map(([name, value]) => ({
    name,
    value,
  }));
  return { storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] } };
}

const keptAs = (url: string, key: string, version: number, value: object) => ({
  storageState: {
    cookies: [],
    origins: [
      {
        origin: new URL(url).origin,
        localStorage: [{ name: `judgecall.decks.${key}`, value: JSON.stringify({ version, value }) }],
      },
    ],
  },
});

describeApp("the decks", "starter set", (app) => {
  it("reads a deck, names its problems and simulates it", async () => {
    const page = await app.open("#/decks");
    await page.getByLabel("Your deck, as a list").fill("20 Lightning Blot\n4 Raging Goblin\n16 Mountain");
    await click(page, "Use Lightning Bolt");
    await page.getByRole("img", { name: /Mana curve\. 0: 0, 1: 24,/ }).waitFor();
    await page.getByLabel("Check against a format").selectOption("modern");
    await sees(page, "not legal in modern");
    await page.getByLabel("The other deck, as a list").fill("39 Island");
    await page.getByLabel("The bot").selectOption("Quick");
    await page.getByLabel("How many games").first().selectOption("10,000 games");
    const [workers, cores] = [new Set(), await page.evaluate("navigator.hardwareConcurrency")];
    page.on("worker", (worker) => worker.url().includes("games.worker") && workers.add(worker));
    await click(page, "Simulate");
    await page.getByRole("img", { name: /^100\.0% after \d\d+ games/ }).waitFor();
    expect(workers.size).toBe(cores);
    await click(page, "Stop");
    await page.reload();
    await sees(page, /^Stopped after \d+ of 10000 games/);
    await sees(page, "The other deck is too short: it has 39 cards");
    await sees(page, "not legal in modern");
    await expectAccessible(page);
    await click(page, "Cards");
    await page
      .getByRole("listitem")
      .filter({ hasText: /^Lightning Bolt.*Drawn in \d+, used in \d+.*100%/ })
      .waitFor();
    await expectAccessible(page);
  });

  it("checks the mana and compares two lists, whatever the sideboard holds", async () => {
    const texts = ["20 Lightning Bolt\n20 Island\n\nSideboard\n1 Qqqq", "60 Island"];
    const lists = { texts, format: "", blanks: false, bot: "quick" };
    const page = await app.open("#/decks", {
      ...keptAs(app.url(), "lists", 1, lists),
      viewport: SMALL_PHONE,
      colorScheme: "dark",
    });
    await sees(page, "It is in the sideboard");
    await click(page, "Mana");
    await sees(page, "No land or other permanent makes red mana");
    await expectAccessible(page);
    await click(page, "Compare");
    await page.getByLabel("The new version, as a list").fill("20 Lightning Bolt\n20 Mountain");
    await click(page, "Compare the lists");
    await sees(page, "Both lists played the same 100 deals");
    await sees(page, /^The change helped/);
    await expectThumbSized(page);
    await expectAccessible(page);
  });

  it("plays a game against the bot to its end, with an undo and a reload", async () => {
    const page = await app.open("#/decks", { viewport: SMALL_PHONE });
    await page.getByLabel("Your deck, as a list").fill("22 Lightning Bolt\n6 Raging Goblin\n12 Mountain");
    await page.getByLabel("The other deck, as a list").fill("2 Ornithopter\n58 Island");
    // The same shuffle each time.
    await page.evaluate("void (crypto.getRandomValues = (numbers) => numbers.fill(1))");
    await click(page, "Play against the bot");
    await click(page, "Mulligan");
    await click(page, "Undo");
    await page.locator("[aria-label=Undo]:disabled").waitFor();
    const buttons = page.locator(".dock :is(.answers, .shortcuts, .dock-foot) button:enabled:not(.last, .rule-number)");
    const wanted = [/^Keep$/, /^Play /, /^Cast /, /^Bot$/, /^All of them$/, /^Raging Goblin/, /^End turn$/, /./];
    for (let made = 1; ; made++) {
      const labels = await buttons.allInnerTexts();
      const label = wanted.map((pattern) => labels.find((each) => pattern.test(each))).find(Boolean) ?? "";
      if (label === "Play again") break;
      if (label === "Play Mountain") {
        await expectInSight(button(page, label));
        for (const card of await page.getByRole("group", { name: "Your hand" }).getByRole("button").all())
          await expectInSight(card);
      }
      await buttons.nth(labels.indexOf(label)).dispatchEvent("click");
      if (/^(Bot|All of them|Raging Goblin)/.test(label))
        await page.locator(".dock-foot .primary:enabled", { hasText: /^(Confirm|Attack with)/ }).dispatchEvent("click");
      await expect.poll(() => page.evaluate(MOVES), { timeout: 60_000, interval: 10 }).toBe(made);
      if (made !== 6) continue;
      const before = await page.locator(".table").innerText();
      await page.reload();
      expect(await page.locator(".table").innerText()).toBe(before);
      await expectThumbSized(page);
      await expectAccessible(page);
    }
    await sees(page, "You win.");
    expect(await explanation(page)).toMatch(/Turn 1 · .*Player plays Mountain.*Bot loses the game.*704\.5a/s);
  });

  it("plays Commander against three bots, with lands that are chosen and a lone target that is confirmed", async () => {
    const led = (main: string) => `Commander\n1 Beza, the Bounding Spring\nDeck\n${main}`;
    const decks = [
      led("25 Plains\n25 Swords to Plowshares\n25 Ornithopter\n24 Sol Ring"),
      ...Array(3).fill(led("99 Island")),
    ];
    const duel = { decks, seed: 6, blanks: false, bot: "quick", moves: [] };
    const page = await app.open("#/decks/play", {
      ...keptAs(app.url(), "duel", 3, duel),
      viewport: PHONE,
      colorScheme: "dark",
    });
    const hand = (name: string) => page.getByRole("group", { name: "Your hand" }).getByRole("button", { name });
    let made = 0;
    const tap = async (name: string) => {
      await button(page, name).dispatchEvent("click");
      await expect.poll(() => page.evaluate(MOVES), { timeout: 60_000, interval: 10 }).toBe(++made);
    };
    await button(page, "Bot 3 40 life").waitFor();
    await tap("Keep");
    await sees(page, /Bot 3 plays Island/);
    for (const move of ["Play Plains", "Cast Ornithopter", "End turn", "Pass", "Play Plains"]) await tap(move);
    await hand("Swords to Plowshares").click();
    await click(page, "Choose the lands…");
    await page.locator(".seat.active").getByRole("button", { name: "2× Plains" }).click();
    await sees(page, "in your pool.");
    await click(page, "Cast Swords to Plowshares");
    await sees(page, "The only legal target is your own Ornithopter");
    await expectInSight(button(page, "Confirm"));
    await expectAccessible(page);
    await page.evaluate("document.documentElement.style.fontSize = '200%'");
    await expectInSight(button(page, "Confirm"));
    await click(page, "Cancel");
    await page
      .locator(".seat.active")
      .getByRole("button", { name: /^Ornithopter/ })
      .click();
    await page.getByText("Why is it what it is?").click();
    await sees(page, /As printed/);
  });

  it("opens the first release's decks and game, asks before it replaces the game, and asks how to pay", async () => {
    const page = await app.open("#/decks", storedByRelease(app.url()));
    await sees(page, "legal in limited");
    await page.getByRole("img", { name: /% after 100 games/ }).waitFor();
    expect(await page.getByLabel("Your deck, as a list").inputValue()).toMatch(/^12 Ancient Tomb\n.*\n2 Shock$/s);
    await click(page, "Play against the bot");
    await page.getByRole("link", { name: "Go on with it" }).click();
    await button(page, "Player 5 life").waitFor();
    expect(await page.locator(".table").innerText()).toMatch(/Bot\s+20.*29 in library.*28 in library/s);
    await button(page, /^4× Hill Giant/).waitFor();
    expect(await page.evaluate(MOVES)).toBe(9);

    await click(page, "Undo");
    await click(page, "Cast Hill Giant");
    await button(page, /Ancient Tomb \(.*2 damage to you/).waitFor();
    await click(page, "Do not pay");
    await button(page, "Cast Hill Giant").waitFor();
    await page.reload();
    await button(page, "Player 7 life").waitFor();
  });

  it("takes a double tap for one move, and follows the game in another tab", async () => {
    const page = await app.open("#/decks/play", { ...storedByRelease(app.url()), hasTouch: true });
    await click(page, "Undo");
    await button(page, "End turn").waitFor();
    const stale = await page.context().newPage();
    // It is as deaf as a tab that the browser has put to sleep.
    await stale.addInitScript("addEventListener('storage', (event) => event.stopImmediatePropagation())");
    await stale.goto(page.url());
    await button(stale, "End turn").waitFor();
    const { x, y } = await button(page, "Pass").boundingBox();
    // The page's own clock says how far apart the taps are, however slow this machine is.
    await page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 0 })");
    await page.touchscreen.tap(x + 10, y + 10);
    await expect.poll(() => page.evaluate(MOVES)).toBe(9);
    await page.evaluate("addEventListener('click', () => { window.isHeard = true })");
    await page.touchscreen.tap(x + 10, y + 10);
    expect(await page.evaluate("window.isHeard")).toBeUndefined();

    await click(stale, "Concede");
    await sees(stale, "The game has gone on in another tab");
    expect(await stale.locator(".playfield").innerText()).not.toContain("The bot wins.");
    await click(stale, "Concede");
    await sees(page, "The bot wins.");
    expect(await page.evaluate(MOVES)).toBe(10);
  });
});
