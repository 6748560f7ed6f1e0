import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { countCards } from "../src/decks/deck.ts";
import { deckFormatNamed } from "../src/decks/formats.ts";
import { checkLegality } from "../src/decks/legality.ts";
import { readDeck } from "../src/decks/read.ts";
import { readText } from "../src/node/read-text.ts";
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
