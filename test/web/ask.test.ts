import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeApp, expectAccessible, PHONE } from "../support/browser.ts";

const WRATH =
  "I have Blood Artist and two Bears, my opponent has Rest in Peace and casts Wrath. Does Blood Artist trigger?";
const answer = (page) => page.getByRole("region", { name: "Answer" });
const says = (page, words) => answer(page).getByText(words).first().waitFor();

async function send(page, text) {
  await page.getByRole("combobox").fill(text);
  await page.keyboard.press("Enter");
}

describeApp("asking in the app", "all cards", (app) => {
  it("completes names inside a question, answers on a phone's first screen, and shows and shares it", async () => {
    const page = await app.open("", { viewport: { ...PHONE, height: 720 } });
    const box = page.getByRole("combobox");
    await box.pressSequentially("I control Blood Art");
    await page.getByRole("option", { name: "Blood Artist", exact: true }).click();
    await box.pressSequentially("and two Grizzly Bears. My opponent casts wrath of g");
    await page.getByRole("option", { name: "Wrath of God" }).waitFor();
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await box.pressSequentially(". How many times does it trigger?");
    expect(await box.inputValue()).toBe(
      "I control Blood Artist and two Grizzly Bears. My opponent casts Wrath of God. How many times does it trigger?",
    );
    await page.getByRole("button", { name: "Ask", exact: true }).click();
    await answer(page).getByRole("heading", { name: "3 times." }).waitFor();
    const { y, height } = await answer(page).boundingBox();
    expect(y + height).toBeLessThan((await page.getByRole("navigation", { name: "Pages" }).boundingBox()).y);
    await expectAccessible(page);

    await answer(page).getByRole("button", { name: "Rule 603.10a" }).click();
    await page.getByRole("dialog").getByText("look back in time").waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Share" }).click();
    const link = await page.getByLabel("The link").inputValue();
    await page.goto("about:blank");
    await page.goto(link);
    await page.getByRole("link", { name: "Show me" }).click();
    await page.getByText("Opponent casts Wrath of God").first().waitFor();
    await page.goBack();
    await says(page, "3 times.");
  });

  it("changes what was assumed in a tap", async () => {
    const page = await app.open("", { colorScheme: "dark" });
    await send(page, "I Bolt their creature. Does it die?");
    await says(page, "It depends");
    const assumed = page.getByRole("region", { name: "What was assumed" });
    await assumed.getByRole("link", { name: "1/1", exact: true }).waitFor();
    await expectAccessible(page);
    await assumed.getByRole("link", { name: "1/1", exact: true }).click();
    await says(page, "Yes.");
    expect(await page.getByRole("combobox").inputValue()).toBe("I Bolt their 1/1 creature. Does it die?");
    await page.getByRole("link", { name: "In my opponent's turn" }).click();
    await page.getByRole("link", { name: "In my turn" }).waitFor();

    await send(page, WRATH);
    await page.getByRole("region", { name: "Official rulings" }).waitFor();
    await assumed.getByRole("button", { name: "Change the words: “Wrath”" }).click();
    await page.keyboard.type("Pyroclasm");
    expect(await page.getByRole("combobox").inputValue()).toBe(WRATH.replace("Wrath", "Pyroclasm"));
  });

  it("marks unread words in the box, gives a general question its rule, and tells a name from a question", async () => {
    const page = await app.open();
    await send(page, "Do I gain life if I <b>wibble</b> my Soul Warden?");
    await says(page, "not understood");
    expect((await page.locator(".question-box mark").allTextContents()).join()).toContain("wibble");
    await expectAccessible(page);
    await send(page, "what is the legend rule?");
    await says(page, "legendary permanents with the same name");
    await send(page, "Will of the Jeskai");
    await page.getByRole("region", { name: "Cards" }).getByRole("link", { name: "Will of the Jeskai" }).waitFor();
  });

  it("plays a card with another from its page", async () => {
    const page = await app.open("#/card/Blood Moon", { viewport: PHONE });
    await page.getByRole("button", { name: "With another card…" }).click();
    await page.getByLabel("The other card").fill("ancient to");
    await page.getByRole("option", { name: "Ancient Tomb" }).click();
    await says(page, /Blood Moon makes Ancient Tomb/);
    await page.goBack();
    await page.getByRole("heading", { name: "Blood Moon", level: 1 }).waitFor();
  });

  it("puts a name above the rules, and keeps the place between pages of results", async () => {
    const page = await app.open("", { viewport: PHONE });
    for (const [typed, name] of [
      ["opt", "Opt"],
      ["beza bouding spring", "Beza, the Bounding Spring"],
    ]) {
      await send(page, typed);
      await page.getByRole("link", { name, exact: true }).waitFor();
      expect(await page.locator(".results a").first().textContent()).toBe(name);
    }
    await send(page, "t:dragon c:r");
    await page.getByRole("link", { name: "Next" }).click();
    await page.getByText("Page 2 of").waitFor();
    expect(await page.evaluate("scrollY")).toBe(0);
    await page.goBack();
    await page.getByText("Page 1 of").waitFor();
    await expect.poll(() => page.evaluate("scrollY"), { timeout: 30_000 }).toBeGreaterThan(2000);
  });

  it("answers from the data of the first release's exported site", async () => {
    const pieces = JSON.parse(readFileSync("test/formats/site-1/data.json", "utf8"));
    const page = await app.open();
    await page.goto("about:blank");
    await page
      .context()
      .route(/\/data\//, (route) => route.fulfill({ json: pieces[/\/data\/([^?]*)/.exec(route.request().url())[1]] }));
    await page.goto(`${app.url()}#/ask?q=I control Pond Newt. What is its power?`);
    await says(page, "Pond Newt has power 2.");
  });

  it("says that a request failed, and tries the same one again", async () => {
    const page = await app.open("", { expectedError: /Failed to load resource/ });
    const failing = async (pattern, text) => {
      await page.context().route(pattern, (route) => route.abort());
      await send(page, text);
      await page.getByRole("alert").getByText("did not answer").waitFor();
      expect(await page.getByText("No cards match").count()).toBe(0);
      await page.context().unroute(pattern);
    };
    await failing(/api\/search/, "t:sliver");
    await page.keyboard.press("Enter");
    await page.getByText("Page 1 of").waitFor();
    await failing(/api\/rule/, "summoning sickness qqq");
    await page.getByRole("button", { name: "Try again" }).click();
    await page.getByRole("region", { name: "Rules" }).waitFor();
    await failing(/data\/cards/, WRATH);
    await page.getByRole("button", { name: "Try again" }).click();
    await says(page, "No.");
  });
});
