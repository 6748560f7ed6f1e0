import { describe, expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { deckFormatNamed } from "./formats.ts";
import { checkLegality } from "./legality.ts";
import { readDeck } from "./read.ts";

const legalities = { modern: "legal", vintage: "legal", commander: "legal", brawl: "legal" };
const cards = cardList(
  [
    { name: "Crag", type_line: "Basic Land — Mountain" },
    { name: "Shoal", type_line: "Basic Land — Island" },
    { name: "Dart", type_line: "Instant", mana_cost: "{R}" },
    { name: "Lotus", type_line: "Artifact", legalities: { modern: "banned", vintage: "restricted" } },
    { name: "Imp", type_line: "Creature", oracle_text: "A deck can have up to seven cards named Imp." },
    { name: "Orla", type_line: "Legendary Creature", mana_cost: "{U}", oracle_text: "Partner" },
    { name: "Brann", type_line: "Legendary Creature", mana_cost: "{R}", oracle_text: "Partner" },
    { name: "Loner", type_line: "Legendary Creature", mana_cost: "{R}" },
    { name: "Walker", type_line: "Legendary Planeswalker", mana_cost: "{R}" },
  ].map((card) => ({ legalities, ...card })),
);

describe("checkLegality", () => {
  it.each([
    ["modern", "4 Dart\n7 Imp\n49 Crag", []],
    ["modern", "59 Crag", ["The deck has 59 cards, and needs at least 60."]],
    ["modern", "4 Dart\n56 Crag\nSB: 1 Dart", ["Dart has 5 copies, and may have 4."]],
    ["modern", "8 Imp\n56 Crag", ["Imp has 8 copies, and may have 7."]],
    ["modern", "60 Crag\nSB: 16 Crag", ["The sideboard has 16 cards, and may have 15."]],
    ["modern", "1 Lotus\n59 Crag", ["Lotus is banned."]],
    ["vintage", "2 Lotus\n59 Crag", ["Lotus is restricted to 1 copy, and has 2."]],
    ["draft", "9 Dart\n31 Crag", []],
    ["EDH", "Commander\n1 Orla\n1 Brann\nDeck\n49 Crag\n49 Shoal", []],
    ["commander", "Commander\n1 Orla\n1 Loner\nDeck\n98 Crag", ["Orla and Loner can't be commanders together."]],
    ["commander", "Commander\n1 Loner\nDeck\n100 Crag", ["The deck has 101 cards, and needs exactly 100."]],
    [
      "commander",
      "Commander\n1 Loner\nDeck\n99 Shoal",
      ["Shoal has {U}, which is outside the commander's colour identity."],
    ],
    ["commander", "Commander\n1 Walker\nDeck\n99 Crag", ["Walker can't be a commander."]],
    ["brawl", "Commander\n1 Walker\nDeck\n99 Crag", []],
  ])("in %s, judges %j", (format, text, expected) => {
    const { legal, problems } = checkLegality(readDeck(text, cards), deckFormatNamed(format), cards);
    expect(problems.map(({ message }) => message)).toEqual(expected);
    expect(legal).toBe(expected.length === 0);
  });

  it("suggests a format", () => {
    expect(() => deckFormatNamed("moddern")).toThrow('Did you mean "modern"?');
  });
});
