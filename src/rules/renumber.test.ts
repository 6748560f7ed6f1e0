import { expect, it } from "vitest";
import { importedNumber, renumbered } from "./renumber.ts";

const data = { renumbering: () => ({ "714": "715", "714.2b": "715.2b", "715.2b": "716.2b", "310.4": null }) };

it("gives the imported number, or the same one where no rules are imported", () => {
  expect(["714.2b", "603.4", "310.4"].map((each) => importedNumber(each, data))).toEqual([
    "715.2b",
    "603.4",
    undefined,
  ]);
  expect(importedNumber("714.2b", {})).toBe("714.2b");
});

it.each([
  ["No. [714.2b, 715.2b, 714]", "No. [715.2b, 716.2b, 715]"],
  ["It triggers (714.2b), by rule 714.2b.", "It triggers (715.2b), by rule 715.2b."],
  ["It is a battle (310.4). [310.4, 603.4]", "It is a battle. [603.4]"],
  ['A has 714 life (714), and "rule 714.2b" is no answer.', 'A has 714 life (714), and "rule 714.2b" is no answer.'],
])("renumbers the citations in %j", (text, wanted) => {
  expect(renumbered(text, data)).toBe(wanted);
});

it("renumbers data at any depth, and leaves what the user wrote", () => {
  const told = { title: "Sagas (714.2b)", why: [{ rules: ["714.2b", "310.4"], rule: "714", max: Infinity }] };
  expect(renumbered(told, data)).toEqual({ ...told, why: [{ rules: ["715.2b"], rule: "715", max: Infinity }] });
});
