import { expect, it, onTestFinished } from "vitest";
import { FIREFOX, launchFirefox } from "../support/firefox.ts";
import { startServer } from "../support/served.ts";
import { describeNeeding } from "../support/shared.ts";

describeNeeding("Firefox", FIREFOX !== undefined, "the app in Firefox", () => {
  it("asks, shows the board, searches and checks a card, and does so again with the server stopped", async () => {
    const [server, browser] = await Promise.all([startServer(process.env.JUDGECALL_HOME), launchFirefox()]);
    onTestFinished(() => Promise.all([browser.close(), server.stop()]));
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    const errors = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.message));
    const sees = (words) => page.waitForFunction((text) => document.body?.textContent.includes(text), {}, words);
    const click = (element, words) => page.locator(`::-p-xpath(//${element}[contains(., "${words}")])`).click();
    const type = async (text) => {
      await click("nav//a", "Ask");
      await sees("What happens, and why?");
      await page.type("textarea", text);
    };

    const mainPaths = async () => {
      await type("I control Soul Warden and cast Grizzly B");
      await click('*[@role="option"]', "Grizzly Bears");
      await page.keyboard.type(". Do I gain life?\n");
      await sees("Yes.");
      await click("a", "Show me");
      await sees("casts Grizzly Bears");
      await type("t:instant c:r\n");
      await click("a", "Lightning Bolt");
      await sees("Rules that apply");
      await click("nav//a", "Custom card");
    };

    await page.goto(server.url);
    await mainPaths();
    await click("button", "Fill in an example");
    await sees("Understood.");
    await click("nav//a", "Ask");
    await Promise.all([page.waitForNavigation(), click("button", "Keep offline")]);
    await sees("Ready for use offline");
    await server.stop();
    await page.reload();
    await mainPaths();
    await click("nav//a", "Decks");
    await sees("Your deck");
    expect(errors).toEqual([]);
  });
});
