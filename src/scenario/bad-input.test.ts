import { describe, expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { starterCards } from "../cards/starter.ts";
import { runScenarios } from "./run.ts";

const cards = cardList(starterCards);
const PLAYERS = "players: {A: {hand: [Shock]}, B: {}}\n";
const step = (text: string) => `${PLAYERS}steps:\n  - ${text}\n`;
const hand = (text: string) => `players:\n  A: {hand: ${text}}\n  B:\n`;
const run = (text: string) => [...runScenarios(text, "q.yaml", cards)];
const BEZA = '"Beza, the Bounding Spring"';

describe("a scenario that breaks the format", () => {
  it.each([
    ["an empty file", "", 1, "There is no scenario here"],
    ["prose", "Does it die?", 1, "Expected a scenario"],
    ["no players", "steps: []", 1, 'needs "players"'],
    ["no player", "title: t\nplayers: {}", 2, "needs a player"],
    ["a duel of three", "format: duel\nplayers: {A: , B: , C: }", 1, "A duel has two players"],
    ["a colon in the title", `title: Dethrone: once\n${PLAYERS}`, 1, 'title: "Dethrone: once"'],
    ["tabs", "players:\n\tA: {}", 2, "tabs"],
    ["a missing ---", PLAYERS + PLAYERS, 2, "Put a line of ---"],
    ["a comma in a listed name", hand("[Beza, the Bounding Spring]"), 2, `in quotes: ${BEZA}`],
    ["a comma in a step's name", step("{cast: Beza, the Bounding Spring}"), 3, `in quotes: ${BEZA}`],
    ["a comma in a target", step("{cast: Shock, targets: [Beza, the Bounding Spring]}"), 3, `in quotes: ${BEZA}`],
    ["a key without its colon", `format commander\n${PLAYERS}`, 1, "not valid YAML"],
    ["a key in two spellings", hand("[Shock], Hand: [Forest]"), 2, '"Hand" is not a key'],
    ["power without toughness", `${PLAYERS}cards: [{name: X, type_line: Creature, power: 1}]`, 2, "only one of power"],
    ["an apostrophe in single quotes", step("{cast: 'Gaea's Cradle'}"), 3, "double quotes"],
    ["an unquoted {T}", step("{activate: Shock, ability: {T}}"), 3, 'as in "{T}"'],
    ["unquoted mana", step("{activate: Shock, mana: {G}{G}}"), 3, 'as in "{G}{G}"'],
    ["an unquoted *", `${PLAYERS}cards:\n  - name: X\n    power: *\n`, 4, 'as in "*"'],
    ["an open bracket", step("{cast: Shock"), 3, "not closed"],
    ["no space after a colon", step("{cast:Shock}"), 3, "Put a space after the colon"],
    ["a misspelt card", hand("[Forest, 2 Grizly Bears]"), 2, 'Did you mean "Grizzly Bears"?'],
    ["a count after the name", hand("[Forest x3]"), 2, 'Did you mean "3 Forest"?'],
    ["a misspelt key", step("{cast: Shock, target: B}"), 3, 'Did you mean "targets"?'],
    ["a misspelt field of a card", `${PLAYERS}cards: [{name: X, type_line: Land, text: ""}]`, 2, '"oracle_text"'],
    ["a misspelt moment", step("at: turn 2 ned"), 3, 'Did you mean "end"?'],
    ["a misspelt name in a check", step("expect: [{card: Shok, count: 0}]"), 3, 'Did you mean "Shock"?'],
    ["a misspelt keyword", step("expect: [{card: Shock, lacks: flyng}]"), 3, 'Did you mean "flying"?'],
    ["a misspelt type", step("expect: [{card: Shock, isNot: creture}]"), 3, 'Did you mean "Creature"?'],
    ["an unknown player", step("expect: [{player: Z, life: 1}]"), 3, "The players are A and B"],
    ["a check of two things", step("expect: [{triggered: Shock, life: 1}]"), 3, "Make them two checks"],
    ["an ability for an effect", step("effect: Flying"), 3, "is an ability, not an instruction"],
    ["an emblem of a card that makes none", hand("[], emblems: [Shock]"), 2, "makes no emblem"],
    ["a land that was cast", hand("[], castThisTurn: [Forest]"), 2, "never cast"],
    [
      "bestow on another card",
      hand("[], battlefield: [{card: Forest, bestowed: true, attachedTo: A}]"),
      2,
      "no bestow",
    ],
    [
      "an illegal target on the stack",
      `${PLAYERS}stack: [{cast: Giant Growth, targets: [A]}]`,
      2,
      "can't be on the stack",
    ],
    ["a check of nothing", step("expect: [{player: A}]"), 3, "checks nothing"],
    ["two steps in one", step("{cast: Shock, resolve: all}"), 3, "are two steps"],
    ["another step's key", step("{cast: Shock, ability: equip}"), 3, "goes with activate"],
    ["a word for a number", step("expect: [{player: B, life: lots}]"), 3, "expected a whole number"],
    ["an alias inside itself", "a: &a [*a]", 1, "levels deep"],
    ["deep nesting", "[".repeat(50_000), 1, "levels deep"],
    ["too many cards", hand("[99999999 Forest]"), 2, "more than 5000 cards"],
    ["too many steps", step("{repeat: 9999, steps: [{repeat: 9999, steps: []}]}"), 2, "more than 10000 steps"],
    ["a far turn", step("at: turn 99999"), 3, "Turns run from 1 to 1000"],
  ])("is invalid for %s", (_what, text, line, words) => {
    const [result, ...others] = run(text);
    expect(others).toEqual([]);
    expect(result?.status).toBe("invalid");
    expect(result?.message).toContain(`q.yaml:${line}: `);
    expect(result?.message).toContain(words);
  });

  it("is stopped before its aliases multiply", () => {
    const levels = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
    expect(run(["a0: &a0 x", ...levels].join("\n"))[0]?.message).toContain("more than 100000 values");
  });

  it("keeps its id, and does not stop the others or shift their lines", () => {
    const results = run(`id: one\nplayers: {A: {hand: ["Shock}}\n---\nid: two\n${PLAYERS}---\n${step("x: 1")}`);
    expect(results.map(({ id, status }) => [id, status])).toEqual([
      ["one", "invalid"],
      ["two", "passed"],
      [undefined, "invalid"],
    ]);
    expect(results[2]?.message).toContain("q.yaml:9: ");
  });
});
