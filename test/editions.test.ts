/** With another edition of the rules imported, each way of asking gives that edition's numbers. */
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { importData } from "../src/node/import/import-data.ts";
import { Game, openCards, readDeck, runScenario, starterCards } from "../src/node/library.ts";
import { openRules } from "../src/node/open.ts";
import { tablePath } from "../src/node/store/format.ts";
import { cardPage } from "../src/search/pages/card-page.ts";
import { cardLines } from "../src/search/pages/card-text.ts";
import { describeSite, openData } from "../src/server/stored.ts";
import { makePieces } from "../src/site/make-pieces.ts";
import { runCli } from "./support/cli.ts";
import { describeShared, sharedHome, sharedPath } from "./support/shared.ts";

const saga = (more = "") => `
title: A Saga (714.2b)
players:
  A: {hand: [History of Benalia], battlefield: [3 Plains]}
  B: {}
steps:
  - cast: History of Benalia
  - resolve: all
${more}`;

it("numbers a deck's problems and a game's questions", () => {
  const cards = { ...starterCards(), renumbering: () => ({ "100.2a": "100.3a", "117.1": "118.1" }) };
  expect(readDeck("59 Forest", cards, "modern").legality.problems[0].rule).toBe("100.3a");
  const players = [{ deck: "60 Forest" }, { deck: "60 Island" }];
  expect(Game.start({ cards, players, seed: 1, mulligans: false }).question.rule).toBe("118.1");
});

describeShared("another edition", () => {
  const homes = {};
  beforeAll(async () => {
    for (const name of ["renumbered", "old"]) {
      homes[name] = mkdtempSync(join(tmpdir(), "judgecall-test-"));
      copyFileSync(tablePath(sharedHome(), "cards"), tablePath(homes[name], "cards"));
      await importData(homes[name], {
        rules: { path: sharedPath("data", `MagicCompRules-${name}.txt`), origin: name },
      });
    }
  }, 120_000);
  afterAll(() => {
    for (const home of Object.values(homes)) rmSync(home, { recursive: true });
  });

  it("numbers what run cites and quotes, and leaves the title", async () => {
    const env = { JUDGECALL_HOME: homes.renumbered };
    const { stdout } = await runCli(["run", "-", "--rules", "--json"], { env, input: saga() });
    const { title, citedRules, ...rest } = JSON.parse(stdout);
    expect(title).toBe("A Saga (714.2b)");
    expect(JSON.stringify(rest)).not.toContain("714.");
    expect(citedRules).toContainEqual({ number: "715.2b", text: expect.stringContaining("lore counters") });
  }, 120_000);

  it("lets a check cite either number, and tells the imported ones when it fails", () => {
    const run = (rule) => runScenario(saga(`  - expect: [{cites: ${rule}}]`), openCards(homes.renumbered));
    expect(["715.2b", "714.2b", "715", "716"].map((rule) => run(rule).status)).toEqual([
      "passed",
      "passed",
      "passed",
      "failed",
    ]);
    expect(run("716").message).toMatch(/cites 716\. Actual: it cites (?!.*714\.).*715\.2b/);
  });

  it("works the numbers out again if what was kept of them is damaged", () => {
    writeFileSync(join(homes.renumbered, "rules.numbers"), "{");
    expect(openCards(homes.renumbered).renumbering()["714.2b"]).toBe("715.2b");
  });

  it("numbers a game's events, and saves them alike under any edition", () => {
    const start = (cards) => Game.start({ cards, seed: 1, players: [{ deck: "60 Forest" }, { deck: "60 Island" }] });
    const [old, pinned] = [start(openCards(homes.old)), start(openCards(sharedHome()))];
    for (const game of [old, pinned]) while (game.view(0).turn < 2) game.apply(game.question.assumed);
    expect(JSON.parse(old.save()).events).toEqual(JSON.parse(pinned.save()).events);
    expect(old.events()).not.toEqual(pinned.events());
    expect(Game.load(pinned.save(), openCards(homes.old)).events()).toEqual(old.events());
  });

  it("numbers a card's page, and the site's citations", () => {
    const home = homes.renumbered;
    const page = cardPage(openCards(home).find("History of Benalia"), { edition: openRules(home) });
    expect(cardLines(page).join("\n")).toMatch(/^(?!.*714\.).*715\.2b/s);
    expect(describeSite(home, false).rules.renumbering["714.2b"]).toBe("715.2b");
    const data = { ...openData(home), cards: { all: () => [] } };
    const quotation = makePieces(data, 1)
      .get("citations/715.json")()
      .find(({ cited }) => cited === "715.2b");
    expect(quotation).toMatchObject({ heading: "Saga Cards", rule: { number: "715.2b" } });
  });
});
