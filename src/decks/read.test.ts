import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { damaged, runs } from "../../test/support/fuzz.ts";
import { cardList } from "../cards/names.ts";
import { UserError } from "../text/user-error.ts";
import { readDeck } from "./read.ts";

const cards = cardList([
  { name: "Ember Dart", type_line: "Instant" },
  { name: "Crag", type_line: "Basic Land" },
  { name: "Jötun's Vault", type_line: "Artifact" },
  { name: "Orla, Tide Queen", type_line: "Legendary Creature" },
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
  ])("finds the commander of %j", (text) => {
    expect(read(text)).toEqual({ main: ["99 Crag"], sideboard: [], commander: ["1 Orla, Tide Queen"] });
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
