import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damaged, runs } from "../../test/support/fuzz.ts";
import { cardList } from "../cards/names.ts";
import { UserError } from "../text/user-error.ts";
import { correctName } from "./correct-name.ts";
import { readDeck } from "./read.ts";

const cards = cardList([
  { name: "Ember Dart", type_line: "Instant" },
  { name: "Crag", type_line: "Basic Land" },
  { name: "Jötun's Vault", type_line: "Artifact" },
  { name: "Orla, Tide Queen", type_line: "Legendary Creature" },
  { name: "Orla", layout: "token", type_line: "Token Legendary Creature" },
  { name: "Newt", layout: "token", type_line: "Token Creature" },
  { name: "Orla Emblem", layout: "emblem", type_line: "Emblem" },
  { name: "Crag // Crag", layout: "art_series", type_line: "Card // Card" },
  { name: "Bram, Ash-Walker", type_line: "Legendary Creature", color_identity: ["R"] },
  { name: "Bram, the Elder", type_line: "Legendary Creature", color_identity: ["G"] },
  { name: "Acquire", type_line: "Sorcery" },
  { name: "Fen", type_line: "Basic Land", color_identity: ["G"] },
  { name: "Merry Wheel", type_line: "Artifact — Attraction" },
  { name: "1000 Lanterns", type_line: "Enchantment" },
  { name: "Ebb // Flow", layout: "split", card_faces: [{ name: "Ebb" }, { name: "Flow" }] },
  { name: "Cub // Wolf", layout: "transform", card_faces: [{ name: "Cub" }, { name: "Wolf" }] },
]);

const lines = (entries) => entries.map(({ count, name }) => `${count} ${name}`);
const read = (text) => {
  const { main, sideboard, commander } = readDeck(text, cards);
  return { main: lines(main), sideboard: lines(sideboard), commander: lines(commander) };
};

const FORMATS = {
  Arena: "Deck\n4 Ember Dart (ABC) 12\n20 Crag (ABC) 250\n\nSideboard\n2 Ebb // Flow (ABC) 3",
  MTGO: "4 Ember Dart\r\n20 Crag\r\n\r\n2 Ebb/Flow\r\n",
  Moxfield: "4 Ember Dart (ABC) 12 *F* #burn\n20 Crag (ABC) 250\n\nSIDEBOARD:\n2 Ebb / Flow (ABC) 3",
  Archidekt: "4x Ember Dart (abc) 12 [Burn]\n2x Ebb // Flow (abc) [Sideboard]\n20x Crag (abc) [Land] ^Have,#37d67a^",
  Forge: "[metadata]\nName=Test\n[Main]\n4 Ember Dart+|ABC\n20 Crag|ABC|2\n[Sideboard]\n2 Ebb // Flow|ABC",
  XMage: "NAME:Test\n4 [ABC:12] Ember Dart\n20 [ABC:250] Crag\nSB: 2 [ABC:3] Ebb // Flow",
  mwDeck:
    "// Deck file\n\n// Spells\n    4 [ABC] Ember Dart\n\n// Lands\n    20 [ABC] Crag (2)\n\n// Sideboard\nSB:  2 [] Ebb/Flow",
  forum: "Test\n\nInstants (4)\n- Ember Dart x4\n\nLands (20)\n- 20 [[Crag]]\n\nSideboard (2)\n- 2 Ebb & Flow",
  Markdown: "**Deck**\n* **4 Ember Dart**\n* **20x** _Crag_\n\n__Sideboard__\n- [ ] `2 Ebb // Flow`",
  "a Markdown table":
    "| Qty | Card | Board |\n|---|:--|---|\n| 4 | Ember Dart | main |\n| 20 | Crag | main |\n| 2 | Ebb // Flow | side |",
  BBCode: "[b]Main[/b]\n[list]\n[*]4 [card]Ember Dart[/card]\n[*]20 Crag\n[/list]\n[b]Sideboard[/b]\n2 Ebb // Flow<br>",
  "a copied page": "Instants (4)\n4\nEmber Dart\nLands (20)\n20\nCrag\nSideboard\n2\nEbb // Flow",
  "one line": "4 Ember Dart, 20 Crag\nSideboard: 2 Ebb // Flow",
  prefixes: "MB: 4 Ember Dart\nMB: 20 Crag\nSB 2 Ebb // Flow",
  labels: "Removal: 4 Ember Dart\nLands: 20 Crag\n[SB] 2 Ebb // Flow",
  CSV: "Name;Qty;Board\nEmber Dart;4;main\nCrag;20,0;main\nEbb // Flow;2;side",
  dek: '<Deck><Cards Quantity="4" Name="Ember Dart"/><Cards Quantity="20" Name="Crag"/><Cards Quantity="2" Sideboard="true" Name="Ebb/Flow"/></Deck>',
  Cockatrice:
    '<cockatrice_deck><zone name="main"><card number="4" name="Ember Dart"/><card number="20" name="Crag"/></zone><zone name="side"><card number="2" name="Ebb // Flow"/></zone></cockatrice_deck>',
};

describe("readDeck", () => {
  it.each(Object.entries(FORMATS))("reads %s", (_, text) => {
    expect(read(text)).toEqual({ main: ["4 Ember Dart", "20 Crag"], sideboard: ["2 Ebb // Flow"], commander: [] });
  });

  it("matches names whatever their case, accents or face, and adds repeats up", () => {
    expect(read("1 JOTUN’S vault\n2 jötun's Vault\n3 cub\n1000 Lanterns\n2 1000 Lanterns").main).toEqual([
      "3 Jötun's Vault",
      "3 Cub // Wolf",
      "3 1000 Lanterns",
    ]);
  });

  it("keeps unknown names", () => {
    expect(read("4 Ember Drat\nCragg\n2 Crag").main).toEqual(["4 Ember Drat", "1 Cragg", "2 Crag"]);
  });

  it.each([
    "Commander\n1 Orla, Tide Queen\n\n99 Crag",
    "99 Crag\n\n1 Orla, Tide Queen",
    "1 Orla, Tide Queen\n\n99 Crag",
    "99 Crag\nSB: 1 Orla, Tide Queen",
    "1x Orla, Tide Queen *CMDR*\n99x Crag",
    "1 Orla, Tide Queen\n99 Crag",
    "99 Crag\n1 Orla, Tide Queen",
    "Orla, Tide Queen\n99 Crag",
    "CM: 1 Orla, Tide Queen\n99 Crag",
    "Commander (1): Orla\n99 Crag",
    "Commander - Orla Tide Queen\n99 Crag",
    "50 Crag\n1 Orla, Tide Queen - Commander\n49 Crag",
    "99 Crag\n\nATTRACTIONS:\n1 Merry Wheel\n\n1 Orla, Tide Queen",
    "99 Crag\n\nMaybeboard\n1 Fen\n\n1 Orla, Tide Queen",
    "99 Crag\n\n1 Merry Wheel\n1 Orla, Tide Queen",
    "1x Orla, Tide Queen [Ramp,Commander{top}]\n99x Crag [Land,Maybeboard{noDeck},Sideboard]",
    "Commander\n1 Orla, Tide Queen\n\nFlow\n50 Crag\n\nEmber Dart\n49 Crag",
    "Commander\n1 Orla, Tide Queen\nFlow (50)\n50 Crag\nRamp\n49 Crag",
  ])("finds the commander of %j", (text) => {
    expect(read(text)).toEqual({ main: ["99 Crag"], sideboard: [], commander: ["1 Orla, Tide Queen"] });
  });

  it("takes the end of the list whose colours fit, and says so if it can't tell", () => {
    expect(read("1 Bram, the Elder\n49 Fen\n49 Crag\n1 Bram, Ash-Walker").commander).toEqual([]);
    expect(read("1 Orla, Tide Queen\n49 Fen\n49 Crag\n1 Bram, the Elder").commander).toEqual(["1 Bram, the Elder"]);
    const { commander, notes } = readDeck("49 Crag\n1 Orla, Tide Queen\n50 Crag", cards);
    expect([commander, notes]).toEqual([[], [{ message: expect.stringContaining("No commander is marked") }]]);
  });

  it("tells a card from the part of a deck that has its name", () => {
    for (const text of ["1 Acquire\n1 Crag", "Acquire x1\nCrag x1", "Acquire\nCrag"])
      expect(read(text).main).toEqual(["1 Acquire", "1 Crag"]);
    expect(read("2 Crag\n\nAcquire\n1 Fen").main).toEqual(["2 Crag"]);
  });

  it("keeps a card without a count where the numbers need it", () => {
    expect(read("1 Cub\n\nEmber Dart\n58 Crag").main).toContain("1 Ember Dart");
    expect(read("Ember Dart\n20 Crag").main).toContain("1 Ember Dart");
  });

  it.each([
    "„Bram, Ash-Walker“",
    "«Bram, Ash-Walker» (ABC) 1",
    "Bram Ash Walker",
    "'bram ashwalker'",
    "*Bram, Ash\\-Walker*",
  ])("finds the name in %s", (name) => expect(read(`2 ${name}`).main).toEqual(["2 Bram, Ash-Walker"]));

  it("takes a short name for the one card that it fits, and never holds a token, an emblem or an art card", () => {
    const { main, notes } = readDeck("4 Orla\n2 Bram\n3 Newt\n1 Orla Emblem\n9 Crag // Crag", cards);
    expect(lines(main)).toEqual(["4 Orla, Tide Queen", "2 Bram", "9 Crag"]);
    expect(notes.map(({ message }) => message)).toEqual([
      '"Orla" is read as Orla, Tide Queen.',
      "Newt is a token, an emblem or an art card, and is left out.",
      "Orla Emblem is a token, an emblem or an art card, and is left out.",
    ]);
    expect(read("Name,Count\nNewt,1\nCrag,2").main).toEqual(["2 Crag"]);
    expect(read("2 Crag\n\nTokens\n1 Orla").main).toEqual(["2 Crag"]);
  });

  it("notes each line that it leaves out", () => {
    const { notes } = readDeck("https://example.com/deck\n4 Ember Dart\n0 Crag\nTotal: 4", cards);
    expect(notes.map(({ line }) => line)).toEqual([1, 3, 4]);
  });

  it.each([
    ["", /No cards are listed/],
    ["4 Crag\n-1 Ember Dart", /^Line 2: the count of "Ember Dart" is "-1"/],
    ["1,000 Crag", /^Line 1: .*whole number/],
    ["99999999999 Crag", /may hold 100000/],
    ['Name,Count\n"Crag,4', /^Line 2: a quotation mark is not closed/],
    ['<Deck>\n<Cards Quantity="4" Name="Crag"', /XML is damaged/],
    ["<!DOCTYPE html><html></html>", /web page/],
    ["https://example.com/decks/1", /Export/],
  ])("refuses %j with its cause", (text, message) => {
    expect(() => readDeck(text, cards)).toThrow(message);
  });

  it("reads a damaged list or says why not", () => {
    const property = fc.property(damaged(Object.values(FORMATS), [..."\n\"',;<>[]()&#|x0-/"]), (text) => {
      let deck: ReturnType<typeof readDeck>;
      try {
        deck = readDeck(text, cards);
      } catch (error) {
        return error instanceof UserError;
      }
      const entries = [...deck.main, ...deck.sideboard, ...deck.commander];
      return entries.every(({ name, count }) => name !== "" && Number.isSafeInteger(count) && count > 0);
    });
    fc.assert(property, runs(1500));
  });
});

it.each([
  [
    "mber Dart",
    "4 mber Dart\n2 Ember Dart\n\n1 MBER  dart (ABC) 1",
    "4 Ember Dart\n2 Ember Dart\n\n1 Ember Dart (ABC) 1",
  ],
  ["Dart", "// Dart\n4 Dart\n2 Ember Dart\n1 Dart, Jr.", "// Dart\n4 Ember Dart\n2 Ember Dart\n1 Dart, Jr."],
  ["Dart", "Dart x4\n2x Crag [Dart]", "Ember Dart x4\n2x Crag [Dart]"],
  ["Dart", "Name,Count,Tags\nDart,4,Dart", "Name,Count,Tags\nEmber Dart,4,Dart"],
])("corrects %j only where it is the name of a card in %j", (unknown, text, corrected) => {
  expect(correctName(text, unknown, "Ember Dart", cards)).toBe(corrected);
});
