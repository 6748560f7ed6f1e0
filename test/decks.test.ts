import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { countCards } from "../src/decks/deck.ts";
import { deckFormatNamed } from "../src/decks/formats.ts";
import { checkLegality } from "../src/decks/legality.ts";
import { readDeck } from "../src/decks/read.ts";
import { unknownCards } from "../src/decks/summary.ts";
import { starterCards } from "../src/library/index.ts";
import { readText } from "../src/node/read-text.ts";
import { reportDeck } from "../src/simulation/deck-report.ts";
import { seatOf, shortDecks } from "../src/simulation/seats.ts";
import { runCli } from "./support/cli.ts";
import { describeShared, sharedCards, sharedHome, sharedPath } from "./support/shared.ts";

const counts = (deck) => ({
  main: countCards(deck.main),
  sideboard: countCards(deck.sideboard),
  commander: countCards(deck.commander),
});

describeShared("other programs' exports", () => {
  const expected = JSON.parse(readFileSync(sharedPath("decks", "formats", "expected.json"), "utf8"));
  const files = readdirSync(sharedPath("decks", "formats")).filter((file) => file !== "expected.json");
  const text = (file) => readText(sharedPath("decks", "formats", file));

  it.each(files)("%s has the right counts, and known names", (file) => {
    const deck = readDeck(text(file), sharedCards());
    expect(counts(deck)).toEqual(expected[file]);
    const unknown = [...deck.main, ...deck.sideboard, ...deck.commander].filter(
      ({ name }) => !sharedCards().find(name),
    );
    expect(unknown).toHaveLength(file.includes("unknown-card") ? 1 : 0);
  });

  it.each(files)("%s has the right counts without card data", (file) => {
    expect(counts(readDeck(text(file)))).toEqual(expected[file]);
  });
});

describeShared("lists as people paste them", () => {
  const expected = JSON.parse(readFileSync(sharedPath("decks", "pasted", "expected.json"), "utf8"));

  it.each(Object.keys(expected))("%s has the right counts, and known names", (file) => {
    const deck = readDeck(readText(sharedPath("decks", "pasted", file)), sharedCards());
    expect([counts(deck), unknownCards([...deck.main, ...deck.commander], sharedCards())]).toEqual([
      expected[file],
      [],
    ]);
  });

  it.each([" & ", " / ", " and "])("finds two commanders with %j between them", (joint) => {
    const { commander } = readDeck(
      `Commander: Tymna the Weaver${joint}Thrasios, Triton Hero\n98 Plains`,
      sharedCards(),
    );
    expect(commander.map(({ name }) => name)).toEqual(["Tymna the Weaver", "Thrasios, Triton Hero"]);
  });

  it("finds the commander before an alphabetical list that is a few cards short", () => {
    const text = readText(sharedPath("decks", "pasted", "commander-first-then-sorted.txt")).replace(
      "7 Forest",
      "4 Forest",
    );
    expect(counts(readDeck(text, sharedCards()))).toEqual({ main: 96, sideboard: 0, commander: 1 });
  });

  it("does not take Ragavan for the token", () => {
    expect(readDeck("4 Ragavan", sharedCards()).main).toEqual([{ name: "Ragavan, Nimble Pilferer", count: 4 }]);
  });

  it("does not play a collection's tokens", () => {
    const deck = readDeck("Count,Name,Condition\n59,Forest,NM\n1,Treasure,NM", sharedCards());
    expect(() => seatOf("A", deck, sharedCards())).toThrow(/Take out Treasure/);
  });
});

it.each([
  ["39 Forest", "duel", /^A is too short: it has 39 cards, and a deck needs 60, or 40 in limited play/],
  ["59 Forest", "duel", /it has 59 cards/],
  ["40 Forest", "duel", /^$/],
  ["60 Forest", "duel", /^$/],
  ["Commander\n1 Beza, the Bounding Spring\n\n98 Plains", "commander", /it has 99 cards, and Commander needs 100/],
  ["Commander\n1 Beza, the Bounding Spring\n\n99 Plains", "commander", /^$/],
])("says whether %j is too short for %s", (text, format, warning) => {
  const seats = [seatOf("A", readDeck(text, starterCards()), starterCards()), { name: "B", goldfish: true }];
  expect(shortDecks(seats, format).join()).toMatch(warning);
});

it("warns in sim of a list that is too short", async () => {
  const { code, stdout, stderr } = await runCli(["sim", "-", "--goldfish", "--games", "1", "--json"], {
    input: "12 Forest",
  });
  expect([code, JSON.parse(stdout).warnings]).toEqual([0, [expect.stringContaining("it has 12 cards")]]);
  expect(stderr).toContain("it has 12 cards");
});

describeShared("the shared decks", () => {
  it.each(["starter", "constructed", "commander"])(
    "in %s are read whole, and break no rule of deck building",
    (folder) => {
      for (const file of readdirSync(sharedPath("decks", folder))) {
        const text = readText(sharedPath("decks", folder, file));
        const deck = readDeck(text, sharedCards());
        const { main, sideboard, commander } = counts(deck);
        const written = text.match(/^\d+/gm).reduce((sum, count) => sum + Number(count), 0);
        expect([main + sideboard + commander, deck.notes], file).toEqual([written, []]);
        const format = deckFormatNamed(folder === "commander" ? folder : "vintage");
        const { problems } = checkLegality(deck, format, sharedCards());
        expect(
          problems.filter(({ message }) => !/is (banned|restricted)/.test(message)),
          file,
        ).toEqual([]);
      }
    },
  );
});

describeShared("judgecall deck", () => {
  const run = (args, input) => runCli(["deck", "-", ...args], { input, env: { JUDGECALL_HOME: sharedHome() } });

  it("prints JSON", async () => {
    const { code, stdout } = await run(["--json"], "4 lightning bolt\n2 Lightening Helix\n\n1 Chaos Orb");
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      main: [
        { name: "Lightning Bolt", count: 4 },
        { name: "Lightening Helix", count: 2 },
      ],
      sideboard: [{ name: "Chaos Orb", count: 1 }],
      commander: [],
      unknown: ["Lightening Helix"],
      unsupported: ["Chaos Orb"],
      suggestions: { "Lightening Helix": ["Lightning Helix"] },
    });
  });

  it("shows the curve, and ends with 1 if the deck is not legal", async () => {
    const { code, stdout } = await run(["--format", "modern"], "5 Lightning Bolt\n55 Mountain");
    expect(code).toBe(1);
    expect(stdout).toContain("Curve (mean mana value 1.00, lands 55)\n  0    0\n  1    5 █");
    expect(stdout).toContain("Lightning Bolt has 5 copies, and may have 4. [100.2a]");
  });
});

describeShared("what a deck brings besides its cards", () => {
  const problems = (text) =>
    reportDeck(readDeck(text, sharedCards()), sharedCards(), "vintage").legality?.problems.map(({ rule }) => rule);

  it("holds a deck to its companion's condition", () => {
    const deck = (spell) => `Companion\n1 Lurrus of the Dream-Den\nDeck\n1 ${spell}\n59 Forest`;
    expect(problems(deck("Grizzly Bears"))).toEqual([]);
    expect(problems(deck("Hill Giant"))).toEqual(["702.139a"]);
  });

  it("needs ten sticker sheets, or none", () => {
    expect(problems("Deck\n60 Forest\nStickers\n1 Ancestral Hot Dog Minotaur")).toContain("123.2a");
  });
});
