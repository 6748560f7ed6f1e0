import { expect, it, onTestFinished } from "vitest";
import { describeApp, expectAccessible, PHONE } from "../support/browser.ts";
import { startServer } from "../support/served.ts";
import { exportTo, importFewCards } from "../support/small-site.ts";
import { staticHost } from "../support/static-host.ts";
import { temporaryFolder } from "../support/temporary.ts";

const isPack = (path) => path.endsWith(".bin");
const button = (page, name) => page.getByRole("button", { name });
const sees = (page, words) => page.getByText(words).first().waitFor();

/** The page reloads when the copy is whole. */
async function finish(page, name) {
  await Promise.all([page.waitForEvent("load", { timeout: 180_000 }), button(page, name).click()]);
  await sees(page, "Ready for use offline");
}

/** In a new tab, which has nothing but what the browser has kept. */
async function useEveryPage(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await sees(page, "Ready for use offline");
  await page.getByRole("combobox").fill("Ada controls Rhystic Study. Noor casts Sol Ring. Does Ada draw a card?");
  await page.keyboard.press("Enter");
  await sees(page, "It depends");
  await page.getByRole("link", { name: "Show me" }).click();
  await sees(page, "Noor casts Sol Ring");
  await page.goto(`${url}#/search?q=o:"counter target spell" mv=2 is:supported`);
  await page.getByRole("listitem").filter({ hasText: "Counter target spell." }).getByText("Counterspell").click();
  await page.getByRole("link", { name: "701.6a" }).first().click();
  await page.getByRole("region", { name: "Cards that it applies to" }).getByText("Counterspell").waitFor();
  return page;
}

describeApp("the app with no signal", "all cards", (app) => {
  it("keeps an export through a cut download, and updates it without losing anything", async () => {
    const [home, folder] = [temporaryFolder(), temporaryFolder()];
    await importFewCards(home);
    await exportTo(folder, home);
    let signal = "whole";
    const sent = [];
    const host = await staticHost(folder, (response, file, path) => {
      if (signal === "none") return response.destroy();
      if (isPack(path) && signal === "weak" && sent.length >= 2) {
        response.writeHead(200, { "Content-Length": file.length });
        return response.write(file.subarray(0, file.length / 2), () => response.destroy());
      }
      if (isPack(path)) sent.push(path);
      response.end(file);
    });
    onTestFinished(host.stop);
    const page = await app.open(host.url, { viewport: PHONE, expectedError: /\.bin|Failed to load resource/ });
    const session = await page.context().newCDPSession(page);
    const { errors, manifest } = await session.send("Page.getAppManifest");
    expect([errors, manifest.startUrl, manifest.scope]).toEqual([[], host.url, host.url]);

    signal = "weak";
    await button(page, /^Keep offline \(\d MB\)/).click();
    await sees(page, "The download was cut off");
    await expectAccessible(page);
    await page.reload();
    signal = "whole";
    await finish(page, "Continue");
    expect(sent.length).toBeGreaterThan(2);
    expect(sent).toEqual([...new Set(sent)]);

    signal = "none";
    await (await useEveryPage(page.context(), host.url)).close();
    await page.getByRole("link", { name: "Decks", exact: true }).click();
    const list = page.getByLabel("Your deck, as a list");
    await list.fill("4 Lightning Bolt\n20 Mountain");
    await sees(page, "every card is understood");

    await importFewCards(home, ["Storm Crow"]);
    await exportTo(folder, home);
    const first = sent.splice(0);
    signal = "weak";
    await page.getByRole("link", { name: "Ask", exact: true }).click();
    await button(page, "Update").click();
    await sees(page, "the copy that you have still works");
    signal = "none";
    await page.goto(`${host.url}#/card/Storm Crow`);
    await page.reload();
    await sees(page, "No card is named “Storm Crow”");

    signal = "whole";
    await page.getByRole("link", { name: "Ask", exact: true }).click();
    await finish(page, "Update");
    expect(sent.filter((path) => first.includes(path))).toEqual([]);
    signal = "none";
    await page.goto(`${host.url}#/card/Storm Crow`);
    await sees(page, "Creature — Bird");
    await page.getByRole("link", { name: "Decks", exact: true }).click();
    await expect.poll(() => list.inputValue()).toBe("4 Lightning Bolt\n20 Mountain");
  });

  it("keeps a served app, which then works with the server stopped", async () => {
    const home = temporaryFolder();
    await importFewCards(home);
    const server = await startServer(home);
    onTestFinished(() => server.stop());
    const page = await app.open(server.url);
    await finish(page, /^Keep offline \(about \d MB\)/);
    await expectAccessible(page);
    await server.stop();
    await useEveryPage(page.context(), server.url);
  });
});
