import type { Page } from "playwright-core";
import { expect, it } from "vitest";
import { describeApp, expectAccessible, PHONE } from "../support/browser.ts";
import {
  add,
  button,
  click,
  expectInSight,
  expectThumbSized,
  explanation,
  released,
  SMALL_PHONE,
  sees,
} from "../support/table.ts";

/** Presses Tab until that button has the focus, and then Enter. */
async function reach(page: Page, name: string | RegExp) {
  const wanted = await button(page, name).elementHandle();
  for (let presses = 0; !(await wanted?.evaluate((element) => element.matches(":focus"))); presses++) {
    expect(presses).toBeLessThan(80);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
}

// The starter set is all that the board needs, and what a new user has.
describeApp("the board", "starter set", (app) => {
  it("builds the Scourge of the Throne dispute by clicking, and its link opens elsewhere", async () => {
    const page = await app.open("#/board");
    await click(page, "Add cards for A");
    for (const [typed, name] of [
      ["scou", "Scourge of the Throne"],
      ["moun", "Mountain"],
      ["lightning b", "Lightning Bolt"],
    ] as const) {
      await page.getByRole("combobox", { name: "A card for A" }).fill(typed);
      await page.getByRole("option", { name }).click();
      await button(page, new RegExp(`^${name}`)).waitFor();
    }
    await click(page, /^Scourge of the Throne/);
    await button(page, "Attack B").waitFor();
    await expectAccessible(page);
    await click(page, "Attack B");
    await click(page, /^Scourge of the Throne \(“Dethrone/);
    await button(page, "Resolve all").waitFor();
    await click(page, "Lightning Bolt");
    await click(page, "Cast Lightning Bolt");
    await page.getByRole("group", { name: /A chooses the target/ }).waitFor();
    await expectAccessible(page);
    await click(page, "B 20 life");
    await click(page, "Resolve all");
    await button(page, "B 17 life").waitFor();
    await click(page, "Go to Main 2");
    await button(page, "B 11 life").waitFor();
    await button(page, "Scourge of the Throne 6/6 1 × +1/+1 tapped").waitFor();
    expect(await explanation(page)).toMatch(/ability does nothing, because .* is no longer true\. 603\.4/);

    await click(page, "Share");
    const other = await app.open(await page.getByLabel("The link").inputValue(), {
      viewport: PHONE,
      colorScheme: "dark",
    });
    await button(other, "B 11 life").waitFor();
    expect(await explanation(other)).toBe(await explanation(page));
    await expectAccessible(other);
    await click(other, "Step back");
    await button(other, "B 17 life").waitFor();
    await other.reload();
    await button(other, "B 17 life").waitFor();
    await click(other, "Rule 603.4");
    await other.getByRole("dialog", { name: "Rule 603.4" }).waitFor();
  });

  it("plays a custom card by keyboard alone", async () => {
    const card = {
      name: "<b>Pond</b> Heron",
      mana_cost: "{1}{U}",
      type_line: "Creature — Bird",
      power: "1",
      toughness: "3",
      oracle_text: "When ~ enters, target player loses 2 life.",
    };
    const page = await app.open(`#/board?${new URLSearchParams({ custom: JSON.stringify(card) })}`);
    await reach(page, "<b>Pond</b> Heron 1/3");
    await reach(page, "Cast <b>Pond</b> Heron");
    await reach(page, "Resolve");
    await reach(page, "B");
    await button(page, /targets B/).waitFor();
    await reach(page, "Resolve");
    await button(page, "B 18 life").waitFor();
    expect(await explanation(page)).toContain("<b>Pond</b> Heron enters");
  });

  it("keeps the text and the board as one, through a mistake and the back button", async () => {
    const page = await app.open("#/board?try=Pacifism");
    await click(page, "Text");
    const text = page.getByLabel("Scenario text");
    await text.fill("# mine\nplayers:\n  A: {hand: [Shok]}\n  B: {}\n");
    await sees(page, 'Line 3: There is no card named "Shok". Did you mean "Shock"?');
    await page.reload();
    await click(page, "Open its text");
    expect(await text.inputValue()).toContain("Shok");
    await text.fill("# mine\nplayers:\n  A: {hand: [Shock]}\n  B: {battlefield: [Hill Giant]}\n");
    await click(page, "Shock");
    await sees(page, /A can't pay/);
    await page.keyboard.press("Escape");
    await click(page, "Hill Giant 3/3");
    await click(page, "Tapped");
    await click(page, "+1/+1 counters: one more");
    await click(page, "+1/+1 counters: one more");
    await page.getByText("Why is it what it is?").click();
    await sees(page, /Layer 7c.* makes it 5\/5/);
    await page.keyboard.press("Escape");
    await click(page, "B 20 life");
    await page.getByLabel("Life", { exact: true }).fill("4");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await button(page, "B 4 life").waitFor();
    expect(await text.inputValue()).toMatch(/^# mine\n.*tapped: true, counters: \{\+1\/\+1: 2\}.*life: 4/s);
    await page.goBack();
    await button(page, "B 20 life").waitFor();
    await click(page, "Undo");
    await button(page, /^Hill Giant 4\/4/).waitFor();
    await page.goto(page.url().replace(/\w{9}&at/, "&at"));
    await sees(page, "This link is cut short or damaged.");
  });

  it("opens each question of the gallery, and shows another outcome", async () => {
    const page = await app.open("#/gallery", { viewport: PHONE });
    const links = page.getByRole("listitem").getByRole("link");
    await links.first().waitFor();
    await expectAccessible(page);
    const titles = await links.allInnerTexts();
    expect(titles).toHaveLength(20);
    for (const [index, address] of (
      await links.evaluateAll((all) => all.map((link) => link.getAttribute("href")))
    ).entries()) {
      await page.goto(app.url() + address);
      await page.getByRole("heading", { name: titles[index], level: 1 }).waitFor();
      expect(await explanation(page)).toMatch(/^[^✗]*✓[^✗]*$/);
    }
    await page.goto(`${app.url()}#/board?example=scales-and-corpsejack`);
    await click(page, "Outcomes");
    await sees(page, "It depends: 2 outcomes");
    await click(page, "Play it this way");
    await button(page, /^Grizzly Bears 5\/5/).waitFor();
    await click(page, "Explanation");
    await click(page, /^Change: A chooses which replacement/);
    await click(page, "Hardened Scales");
    await button(page, /^Grizzly Bears 6\/6/).waitFor();
  });

  it("answers a question of four players on a phone, with the deciding line in sight", async () => {
    const page = await app.open("#/board?new=1", { viewport: SMALL_PHONE });
    await click(page, "Add a player");
    await button(page, "C 20 life").waitFor();
    await click(page, "Add a player");
    await add(page, "A", "Pacifism");
    await sees(page, "waits for something to enchant");
    await add(page, "B", "2 Fish");
    await button(page, /^Pacifism on .*Fish/).waitFor();
    await add(page, "D", "Darksteel Myr");
    await add(page, "C", "Wrath of God");
    await click(page, "Wrath of God");
    await click(page, "Start on C's turn");
    await button(page, "Cast Wrath of God").waitFor();
    await expectThumbSized(page);
    await click(page, "Cast Wrath of God");
    await click(page, "Resolve");
    await button(page, "Next turn").waitFor();
    const line = page.getByRole("region", { name: "Controls" }).getByText(/^Darksteel Myr has indestructible/);
    await expectInSight(line);
    expect((await page.locator(".playfield").boundingBox()).height).toBeLessThan(2 * SMALL_PHONE.height);
    await expectThumbSized(page);
    await expectAccessible(page);

    await click(page, /^C's turn/);
    await expectAccessible(page);
    await click(page, "Upkeep");
    await button(page, /^D's turn.*Upkeep/).waitFor();
    await click(page, "Set-up");
    await page.getByLabel("The monarch").selectOption("B");
    await page.locator(".seat").getByText("the monarch").waitFor();
    await expectThumbSized(page);
    await expectAccessible(page);
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.reload();
    await page.locator(".seat").getByText("the monarch").waitFor();
    await page.goBack();
    await page.locator(".seat").getByText("the monarch").waitFor({ state: "detached" });
    await button(page, /^D's turn.*Upkeep/).waitFor();
  });

  it("says why a target is illegal and why a card did nothing, and stays calm about a changed question", async () => {
    const page = await app.open("#/board?example=damage-stays-marked&at=9", { viewport: PHONE, colorScheme: "dark" });
    await add(page, "B", "Blood Artist");
    await button(page, /^Blood Artist/).waitFor();
    await click(page, /^Change: A chooses the target of Shock/);
    await button(page, "Leave it").waitFor();
    await click(page, "Glorious Anthem");
    await page
      .getByRole("alert")
      .getByText(/Shock can't target Glorious Anthem, because/)
      .waitFor();
    await expectAccessible(page);
    await click(page, "B");
    await sees(page, /Not so on this board/);
    expect(await page.locator(".bad, .broken").count()).toBe(0);
    await click(page, /^Blood Artist/);
    await page.getByText("Why didn't it trigger or apply?").click();
    await page
      .getByRole("dialog")
      .getByText(/not trigger/)
      .first()
      .waitFor();
    await page.keyboard.press("Escape");
    await add(page, "A", "Qqqq");
    await sees(page, 'There is no card named "Qqqq"');
    expect(await page.locator("main").innerText()).not.toMatch(/YAML|Line \d|"cards"/);
  });

  it("takes a double click for one, and undoes New", async () => {
    const page = await app.open("#/board?try=Shock");
    await button(page, "Next turn").dblclick({ delay: 150 });
    await click(page, "Text");
    const text = page.getByLabel("Scenario text");
    await expect.poll(() => text.inputValue()).toContain("turn 2");
    await page.getByRole("link", { name: "New" }).click();
    await expect.poll(() => text.inputValue()).not.toContain("Shock");
    await click(page, "Undo");
    await expect.poll(() => text.inputValue()).toMatch(/steps:\n {2}- \{at: turn 2\}\n$/);
  });

  it("opens the first release's link", async () => {
    const page = await app.open(released("link-1", "address.txt").trim());
    await page.getByRole("heading", { name: "Which Bears die?" }).waitFor();
    expect(await page.locator(".table").innerText()).toMatch(
      /^B\s.*the monarch.*Pacifism\s+on .*Grizzly Bears\s+GRAVEYARD\s+Grizzly Bears.*\nA\s.*Grizzly Bears\s+2\/2.*GRAVEYARD\s+Lightning Bolt/s,
    );
    await click(page, "Text");
    expect(await page.getByLabel("Scenario text").inputValue()).toMatch(/^# Zoë's question\n.*\{resolve: 1\}\n$/s);
  });

  it("opens the data of the first release's exported site", async () => {
    const pieces = JSON.parse(released("site-1", "data.json"));
    const page = await app.open("#/gallery");
    await page
      .context()
      .route(/\/data\//, (route) => route.fulfill({ json: pieces[/\/data\/([^?]*)/.exec(route.request().url())[1]] }));
    await page.goto("about:blank");
    await page.goto(`${app.url()}#/search?q=t:salamander f:vintage o:life is:supported`);
    await page.getByRole("link", { name: "Pond Newt" }).click();
    await sees(page, "It swims.");
    await page.goto(`${app.url()}#/rule/100.1a`);
    await sees(page, "A puddle is no pond.");
    await page.goto(`${app.url()}#/board?new=1`);
    await click(page, "Add cards for A");
    await page.getByRole("combobox", { name: "A card for A" }).fill("stil");
    await page.getByRole("option", { name: "Still Pond" }).click();
    await button(page, /^Still Pond/).waitFor();
  });
});
