import { describe, expect, it } from "vitest";
import { flag, list, many, opt, words } from "./combinators.ts";
import { Grammar } from "./grammar.ts";
import { parse } from "./parser.ts";
import { category, rule, t } from "./rule.ts";
import { digits } from "./terminals.ts";
import { namesOf, plainText, tokenize } from "./tokens.ts";

const spelled = (text, names = []) =>
  tokenize(plainText(text), 0, names)
    .map(({ word }) => word)
    .join(" ");
const run = (rules, start, text, names = []) => parse(new Grammar(rules), start, tokenize(text, 0, names), text);
const values = (...args) => run(...args).readings.map(({ value }) => value);

describe("tokens", () => {
  it.each([
    ["When this creature enters the battlefield (and so on), draw an Elf.", "when ~ enters , draw a elf"],
    ["CARDNAME gets −1/+X.", "~ gets - 1 / + x"],
    ["Its owner’s hand and their owners' hands", "its owner 's hand and their owners 's hands"],
    ["Add {G} to your mana pool.", "add {g}"],
    ["It has “{T}: Draw.” Untap it.", "it has “ {t} : draw ” . untap it"],
    [`Lands have "Elves have 'Draw.'"`, "lands have “ elves have “ draw ” ”"],
    ['It has "~ fights," and flying.', "it has “ {grantor} fights ” , and flying"],
  ])("reads %s", (text, expected) => expect(spelled(text)).toBe(expected));

  it("shortens only a legendary name", () => {
    expect(namesOf("Rex the Bold, Old King", true)).toEqual(expect.arrayContaining(["Rex the Bold", "Rex"]));
    expect(namesOf("Rex the Bold", false)).toEqual(["Rex the Bold"]);
  });
});

describe("the parser", () => {
  const sum = category("sum");
  const subtraction = [rule(sum, t`${digits}`, (n) => n), rule(sum, t`${sum} minus ${sum}`, (a, b) => a - b)];

  it("gives every reading, with left recursion, in whatever order the rules come", () => {
    expect(values(subtraction, sum, "9 minus 5 minus 1").sort()).toEqual([3, 5]);
    expect(values(subtraction.toReversed(), sum, "9 minus 5 minus 1").sort()).toEqual([3, 5]);
  });

  it("says how far it got", () => {
    expect(run(subtraction, sum, "9 minus five")).toMatchObject({ readings: [], furthest: 2 });
  });

  it("gives up on too many readings, and on a rule that reads itself", () => {
    expect(run(subtraction, sum, Array(14).fill("1").join(" minus ")).overflowed).toBe(true);
    expect(run([...subtraction, rule(sum, t`${sum}`, (n) => n)], sum, "1").overflowed).toBe(true);
  });

  it("reads endings, alternatives and optional words", () => {
    const rules = [rule(sum, t`copy(ies) [the|that] (red card|spell) ${flag("twice")}`, (twice) => (twice ? 2 : 1))];
    expect(["copy spell", "copies the red card twice", "copy red"].map((text) => values(rules, sum, text))).toEqual([
      [1],
      [2],
      [],
    ]);
  });

  it("reads lists and repeats", () => {
    expect(values([], list(digits, "or"), "1, 2, or 3")).toEqual([[1, 2, 3]]);
    expect(values([], list(digits, "or"), "1, or 3")).toEqual([]);
    expect(values([rule(sum, t`${opt(t`from ${digits}`)} ${many(digits)}`, (a, b) => [a, b])], sum, "4 5")).toEqual([
      [null, [4, 5]],
    ]);
  });

  it("lets a builder reject", () => {
    expect(values([rule(sum, t`${digits}`, (n) => (n > 1 ? n : undefined))], sum, "1")).toEqual([]);
  });

  it("reads a name both as the card and as words", () => {
    expect(values([], words({ "~": "itself", exile: "a verb" }), "Exile", ["Exile"]).sort()).toEqual([
      "a verb",
      "itself",
    ]);
  });
});
