import { expect, it, onTestFinished } from "vitest";
import { describeApp, expectAccessible, PHONE } from "../support/browser.ts";
import { dataServer, PACKED_CARDS } from "../support/data-server.ts";
import { startServer } from "../support/served.ts";
import { sharedCards } from "../support/shared.ts";
import { exportTo, importFewCards } from "../support/small-site.ts";
import { staticHost } from "../support/static-host.ts";
import { temporaryFolder } from "../support/temporary.ts";

const heading = (page, name) => page.getByRole("heading", { name, level: 1 }).waitFor();
const INTERVENING_IF = /^if it's attacking the player/;

async function search(page, query) {
  await page.getByRole("combobox").fill(query);
  await page.keyboard.press("Enter");
}

/** From the home page to a card, and on to the rule of one of its phrases. */
async function lookUpScourge(page) {
  await page.getByRole("combobox").pressSequentially("scourge of the t");
  await page.getByRole("option", { name: "Scourge of the Throne" }).click();
  await heading(page, "Scourge of the Throne");
  expect(await page.locator(".frame-cost").getByRole("img", { name: "red mana" }).count()).toBe(2);
  await page.getByRole("heading", { name: "Rulings" }).waitFor();
  await page.getByRole("button", { name: INTERVENING_IF }).hover();
  await page.locator(".card-rules .lit", { hasText: "intervening ‘if’ clause" }).waitFor();
  expect(await page.locator(".card-rules .lit", { hasText: "Dethrone" }).count()).toBe(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: "603.4", exact: true }).first().click();
  await heading(page, "603.4 Handling Triggered Abilities");
}

describeApp("the app with all cards", "all cards", (app) => {
  it("goes from search to card to rule, and back", async () => {
    const page = await app.open();
    await heading(page, "What happens");
    await expectAccessible(page);
    await lookUpScourge(page);
    await page
      .getByRole("region", { name: "In its section" })
      .getByRole("link", { name: /^603\.5/ })
      .click();
    await heading(page, "603.5");
    await page.reload();
    await heading(page, "603.5");
    await page.goBack();
    await page.goBack();
    await heading(page, "Scourge of the Throne");
  });

  it("works by keyboard on a phone in the dark, and keeps its place", async () => {
    const page = await app.open("", { viewport: PHONE, colorScheme: "dark" });
    await page.getByRole("combobox").pressSequentially("delver of se");
    await page.getByRole("option").first().waitFor();
    await expectAccessible(page);
    for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
    await heading(page, "Insectile Aberration");
    await page.getByRole("button", { name: "Flying" }).press("Enter");
    await page.getByRole("button", { name: /^Show all/ }).waitFor();
    expect(await page.locator(".card-rules b").allTextContents()).toSatisfy(
      (all) => all.length > 0 && all.every((each) => each === "Flying"),
    );
    await expectAccessible(page);

    await page.getByRole("link", { name: "Ask", exact: true }).press("Enter");
    await search(page, "t:dragon c:r");
    await page.getByRole("link", { name: "Next" }).press("Enter");
    await page.getByText("Page 2 of").waitFor();
    await expectAccessible(page);
    await page.locator(".card-list a").nth(20).press("Enter");
    await page.getByRole("heading", { name: "Rules that apply" }).waitFor();
    await page.goBack();
    await page.getByText("Page 2 of").waitFor();
    await expect.poll(() => page.evaluate("scrollY"), { timeout: 30_000 }).toBeGreaterThan(1000);
    expect(await page.getByRole("combobox").inputValue()).toBe("t:dragon c:r");
  });

  it("searches rules in the same box, helps with the syntax, and shows slips in place", async () => {
    const page = await app.open();
    await search(page, "trample");
    await page
      .getByRole("region", { name: "Rules" })
      .getByRole("link", { name: /^702\.19b/ })
      .waitFor();
    await page.getByText("Search syntax").click();
    await page.getByRole("link", { name: "does:draw" }).waitFor();
    await expectAccessible(page);
    await search(page, "t:elf powr>3");
    await page.getByRole("alert").getByText("There is no operator").waitFor();
    expect(await page.locator("mark").allTextContents()).toEqual(["powr>"]);
    await search(page, "ligthning bolt");
    await page.getByRole("link", { name: "Lightning Bolt", exact: true }).waitFor();
    await search(page, "CR 603.99");
    await page.getByRole("alert").getByText("no rule 603.99").waitFor();
  });

  it("opens the very card that was found, of several with one name", async () => {
    const page = await app.open("#/search?q=t:token !Elemental pow=7");
    await page.getByRole("link", { name: "Elemental", exact: true }).first().click();
    await heading(page, "Elemental");
    expect(sharedCards().find("Elemental").power).not.toBe("7");
    expect(await page.locator(".card-side").innerText()).toMatch(/7\s*\/\s*\d/);
  });

  it("puts the token or split card that was typed on the board, and corrects a deck's name only where it stands alone", async () => {
    const page = await app.open("#/board?new=1");
    for (const name of ["Text", "Add cards for A"]) await page.getByRole("button", { name, exact: true }).click();
    const enter = async (typed, shown) => {
      await page.getByRole("combobox", { name: "A card for A" }).fill(typed);
      await page.keyboard.press("Enter");
      await shown.first().waitFor();
    };
    for (const name of ["3 Soldier", "3 Treasure", "Fire // Ice"])
      await enter(name, page.locator(".table").getByText(name.replace("3 ", "")));
    await enter("Bolt", page.getByText('There is no card named "Bolt"'));
    expect(await page.getByLabel("Scenario text").inputValue()).toMatch(
      /\[3 1\/1 white Soldier, 3 Treasure\].*\[Fire \/\/ Ice\]/s,
    );

    await page.goto(`${app.url()}#/decks`);
    const list = page.getByLabel("Your deck, as a list");
    await list.fill("4 ightning Bolt\n2 Lightning Bolt\n1 Jace the Mind Sculptor");
    await page.getByRole("button", { name: "Use Lightning Bolt" }).click();
    await page.getByText("every card is understood").waitFor();
    expect(await list.inputValue()).toBe("4 Lightning Bolt\n2 Lightning Bolt\n1 Jace the Mind Sculptor");
  });

  it("shows Scryfall's picture where it can be had", async () => {
    const page = await app.open();
    const { id } = sharedCards().find("Sol Ring");
    await page.route(`https://cards.scryfall.io/normal/front/${id[0]}/${id[1]}/${id}.jpg`, (route) =>
      route.fulfill({ path: "web/icon.svg" }),
    );
    await page.getByRole("link", { name: "Scourge of the Throne" }).click();
    await page.locator(".frame-art").waitFor();
    expect(await page.getByRole("img", { name: "as printed" }).count()).toBe(0);
    await page.goto(`${app.url()}#/card/sol ring`);
    await page.getByRole("img", { name: "Sol Ring, as printed" }).waitFor();
  });

  it("works as a static export in a subfolder, and fetches only what a page needs", async () => {
    const [home, folder] = [temporaryFolder(), temporaryFolder()];
    await importFewCards(home);
    await exportTo(folder, home);
    const { url, asked, stop } = await staticHost(folder);
    onTestFinished(stop);
    const data = () => asked.splice(0).filter((each) => each.startsWith("data/"));
    const page = await app.open(url);
    await heading(page, "What happens");
    expect(data().filter((each) => each !== "data/site.json")).toEqual([]);
    await lookUpScourge(page);
    await page
      .getByRole("region", { name: "Cards that it applies to" })
      .getByRole("link", { name: "Scourge of the Throne" })
      .waitFor();
    await expectAccessible(page);
    const fetched = data();
    expect(fetched.filter((each) => /^data\/(cards|rulings)\//.test(each))).toHaveLength(2);
    expect(fetched.filter((each) => /text/i.test(each))).toEqual([]);
    await page.goto(`${url}#/search?q=o:"counter target spell" mv=2`);
    await page.getByRole("listitem").filter({ hasText: "Counter target spell." }).getByText("Counterspell").waitFor();
    expect(data().filter((each) => /printedText/.test(each))).toEqual([]);

    await page.goto(`${url}#/card/Lightning Bolt`);
    await page.getByRole("link", { name: "Try it" }).click();
    for (const name of [/^Lightning Bolt/, "Cast Lightning Bolt", "B 20 life", /^Resolve$/, "Rule 120.2b"]) {
      await page.getByRole("button", { name }).first().click();
    }
    await page.getByRole("dialog").getByText("Damage may be dealt as an effect").waitFor();
    await expectAccessible(page);
  });
});

describeApp("the app on the starter set", "starter set", (app) => {
  it("says, as a card is typed, which words are not understood, and loses nothing", async () => {
    const page = await app.open("#/custom", { viewport: PHONE });
    const name = '<img src=x onerror="alert(1)"> & Co';
    const fields = { Name: name, "Mana cost": "1w", "Type line": "Creature - Bird", Power: "1", Toughness: "2" };
    for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
    await page.getByLabel("Rules text").fill("Flying\nWhen ~ enters, hoot at the moon.");
    await page.locator("mark", { hasText: "hoot at the moon" }).waitFor();
    expect(await page.getByRole("button", { name: "Put it on the board" }).isDisabled()).toBe(true);
    expect(await page.locator(".frame-name").textContent()).toBe(name);
    await expectAccessible(page);

    await page.getByLabel("Rules text").fill("~ enters with a flyng counter on it.");
    await page.getByText('Did you mean a "flying" counter?').waitFor();
    expect(await page.getByText("Understood.").count()).toBe(0);

    await page.getByLabel("Rules text").fill("Flying\nWhen ~ enters, you gain 2 life.");
    await page.reload();
    await page.getByText("Understood.").waitFor();
    await page.getByRole("button", { name: "New card" }).click();
    await page.getByRole("button", { name: "Fill in an example" }).waitFor();
    await page.goBack();
    await page.getByText("Understood.").waitFor();
    expect(await page.getByLabel("Name").inputValue()).toBe(name);
  });

  it("puts a typed card on the board, where it is played", async () => {
    const page = await app.open();
    const click = (name) => page.getByRole("button", { name }).first().click();
    await page.getByRole("link", { name: "Custom card" }).click();
    const fields = { Name: "Moonrise", "Mana cost": "w", "Type line": "instant", "Rules text": "You gain 7 life." };
    for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
    for (const name of ["Put it on the board", /^Moonrise/, "Cast Moonrise", /^Resolve$/]) await click(name);
    await page.getByText("A gains 7 life, and has 27.").first().waitFor();
  });

  it("offers the download, and shows its failure, its progress and then its cards", async () => {
    let finish = () => {};
    const { bulkUrl, rulesUrl } = await dataServer({
      "/cards": (response, visit) => {
        if (visit === 1) return response.writeHead(404).end();
        response.writeHead(200, { "Content-Length": PACKED_CARDS.length }).write(PACKED_CARDS.subarray(0, 20));
        finish = () => response.end(PACKED_CARDS.subarray(20));
      },
    });
    const server = await startServer(temporaryFolder(), [
      "--bulk-url",
      bulkUrl,
      "--rules-url",
      rulesUrl,
      "--timeout",
      "300",
    ]);
    onTestFinished(() => server.stop());
    const page = await app.open(server.url);
    const download = page.getByRole("button", { name: "Download all cards" });
    await download.click();
    await page.getByRole("alert").getByText("Cannot download").waitFor();
    await expectAccessible(page);
    await download.click();
    await page.getByRole("progressbar", { name: "Downloading the cards" }).waitFor();
    await Promise.all([page.waitForEvent("load"), finish()]);
    await page.getByRole("combobox").fill("new");
    await page.getByRole("option", { name: "Newt" }).click();
    await page.getByText("It swims.").waitFor();
    expect(await download.count()).toBe(0);
  });
});
