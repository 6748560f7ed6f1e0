import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { countCards } from "../src/decks/deck.ts";
import { readDeck } from "../src/decks/read.ts";
import { readText } from "../src/node/read-text.ts";
import { describeShared, sharedCards, sharedPath } from "./support/shared.ts";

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
