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
