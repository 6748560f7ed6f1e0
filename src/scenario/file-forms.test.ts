import { expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { decodeText } from "../text/decode.ts";
import { runScenarios } from "./run.ts";

const cards = cardList(starterCards);
const CLEAN = `players:
  A: {life: 7, battlefield: [Mountain, "Ödo, Owl's Friend"], hand: [Shock]}
  B:
cards:
  - name: "Ödo, Owl's Friend"
    mana_cost: "{1}{W}"
    type_line: Creature — Bird
    power: 1
    toughness: 2
    oracle_text: "Flying\\nLands you control have \\"{T}: You gain 1 life.\\""
steps:
  - {activate: Mountain, ability: "{T}: You gain"}
  - resolve: all
  - expect: [{player: A, life: 8}, {card: "Ödo, Owl's Friend", pt: 1/2, has: flying, is: [white, Bird]}]
`;

const run = (text) => [...runScenarios(text, "q.yaml", cards)];
// A name is printed as it was typed, and ids are given out in the order of the set-up.
const outcome = (text) =>
  run(text).map(({ status, message, events, board }) =>
    JSON.stringify([status, message, events.map(({ objects, ...event }) => [objects.length, event]), board]).replaceAll(
      "’",
      "'",
    ),
  );
const curly = (text) =>
  text
    .replace(/(?<=\s\\?)"/g, "“")
    .replaceAll('"', "”")
    .replaceAll("'", "’");

it("passes as it stands", () => {
  expect(run(CLEAN)).toMatchObject([{ status: "passed", checks: [{ held: true }, { held: true }] }]);
});

it.each([
  ["a code fence", `\`\`\`yaml\n${CLEAN}\`\`\`\n`],
  ["a byte order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", decodeText(Buffer.from(`\ufeff${CLEAN}`, "utf16le"), "a.yaml")],
  ["no-break spaces", CLEAN.replaceAll(" ", "\u00a0")],
  ["a directive and markers", `%YAML 1.2\n---\n${CLEAN}...\n---\n`],
  ["curly quotes", curly(CLEAN)],
  ["single curly quotes", CLEAN.replaceAll(`"Ödo, Owl's Friend"`, "‘Ödo, Owl’s Friend’")],
  ["curly quotes inside a title", `title: “Flying”, she said\n${CLEAN}`],
  ["dashes for hyphens", CLEAN.replaceAll("  - ", "  – ")],
  ["keys in capitals", CLEAN.replace(/\b[a-z_]+(?=:)/g, (key) => key.toUpperCase())],
  ["keys with spaces", CLEAN.replace("mana_cost", "Mana Cost").replace("oracle_text", "oracle text")],
  ["semicolons", CLEAN.replace(/(?<!Ödo), /g, "; ")],
  ["semicolons in a list alone", CLEAN.replace("white, Bird", "white; Bird")],
  ["a title above it", `Does the owl help?\n\n${CLEAN}`],
  ["an empty title", `title:\n${CLEAN}`],
  ["a card's types in lower case", CLEAN.replace("Creature — Bird", "creature - bird")],
  ["a card's cost in lower case", CLEAN.replace("{W}", "{w}")],
  ["whole numbers with a point", CLEAN.replace(/: (\d)$/gm, ": $1.0")],
])("gives the same result with %s", (_what, variant) => {
  expect(outcome(variant)).toEqual(outcome(CLEAN));
});

it("reads a JSON array with a comment", () => {
  const text =
    '// q\n[{"players": {"A": {"life": "7"}, "B": {}}, "steps": [{"expect": [{"player": "A", "life": 7}]}]}]';
  expect(run(text)).toMatchObject([{ status: "passed", checks: [{ expected: "A has 7 life" }] }]);
});

it("takes a line above the scenario for its title, and keeps the lines' numbers", () => {
  const [{ title, message }] = run("My question:\nPlayers:\n  A: {Life: lots}\n  B:\n");
  expect(title).toBe("My question");
  expect(message).toContain("q.yaml:3: ");
});
