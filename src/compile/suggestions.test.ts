import { expect, it } from "vitest";
import { compileCard } from "./compile.ts";

function suggestionFor(oracle_text: string) {
  const result = compileCard({ name: "Owl", type_line: "Creature — Bird", power: "1", toughness: "1", oracle_text });
  return result.ok ? "understood" : result.refusals[0]?.suggestion;
}

it.each([
  ["Wenever this creature attacks, draw a card.", "Whenever this creature attacks, draw a card."],
  ["Tap: Add {G}.", "{T}: Add {G}."],
  ["1G, T: Draw a card.", "{1}{G}, {T}: Draw a card."],
  ["{T}: Add GG.", "{T}: Add {G}{G}."],
  ["Ward 2", "Ward {2}"],
  ["Flyng, haste", "Flying, haste"],
  ["When this creature dies, sacrafice a land.", "When this creature dies, sacrifice a land."],
])("suggests a wording for %s", (written, meant) => {
  expect([suggestionFor(written), suggestionFor(meant)]).toEqual([meant, "understood"]);
});

it("suggests nothing that would be refused too", () => {
  expect(suggestionFor("Wenever this creature sneezes, draw a card.")).toBeUndefined();
});

it.each([
  ["Wenever ~ attacks, draw a card.", "Wenever"],
  ["Equip 2", "2"],
  ["1G, T: Draw a card.", "1G, T"],
  ["Flying, tramble, haste", "tramble"],
  ["When ~ enters, frobnicate target creature, then Owl deals two damage to each Elf.", "frobnicate"],
  ["When ~ enters, destroy target shiny creature an opponent controls. Draw a card.", "shiny"],
  ["When ~ enters, hoot at the moon and draw a card.", "hoot at the moon"],
  ["When ~ enters, draw a card flying. You gain 2 life.", "flying"],
])("marks only the words at fault in %s", (oracle_text, marked) => {
  const [{ line, column, words }] = compileCard({ name: "Owl", type_line: "Creature", oracle_text }).refusals;
  expect([words, line.slice(column, column + words.length)]).toEqual([marked, marked]);
});
