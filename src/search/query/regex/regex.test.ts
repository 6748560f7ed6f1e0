import fc from "fast-check";
import { expect, it } from "vitest";
import { parseQuery } from "../parse.ts";
import { REGEX_MILLISECONDS, regexTest } from "./regex.ts";

function testOf(pattern: string, regexTime = Number.POSITIVE_INFINITY) {
  const query = `o:/${pattern}/`;
  const term = parseQuery(query);
  if (term.kind !== "term") throw new Error(`${query} is not one term`);
  return regexTest(term, { query, notes: new Set(), edition: async () => undefined, regexTime });
}

const patterns = fc.letrec<{ pattern: string }>((tie) => ({
  pattern: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(..."abA .^$—", "\\b", "\\B", "\\w", "\\W", "\\n", "[ab]", "[^a]", "\\."),
    fc.array(tie("pattern"), { minLength: 2, maxLength: 4 }).map((parts) => parts.join("")),
    fc.tuple(tie("pattern"), tie("pattern")).map(([a, b]) => `(?:${a}|${b})`),
    fc
      .tuple(tie("pattern"), fc.constantFrom("*", "+", "?", "*?", "{2}", "{0,2}", "{2,}"))
      .map(([a, q]) => `(${a})${q}`),
    fc.tuple(fc.constantFrom("=", "!", "<=", "<!"), tie("pattern")).map(([kind, a]) => `(?${kind}${a})`),
  ),
})).pattern;

it("agrees with JavaScript's own engine", () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom(..."aab .\n—"), maxLength: 7 }), { minLength: 8 });
  fc.assert(
    fc.property(patterns, texts, (pattern, all) => {
      const native = new RegExp(pattern, "im");
      expect(all.map(testOf(pattern))).toEqual(all.map((text) => native.test(text)));
    }),
    { numRuns: 1000 },
  );
});

it.each([
  ["^{T}:", "flying\n{t}: add {g}.", "{1}, {t}: draw a card."],
  ["^{2}{G}, {T}", "{2}{g}, {t}: draw.", "{g}, {t}: draw."],
  ["cycling {2}", "cycling {2}", "cycling {1}"],
  ["o{2}", "food", "fod"],
  [String.raw`add \sm\sm`, "add {c}{g/p}.", "add {t}{g}."],
  [String.raw`a \spt `, "a x/2 newt", "a +1/+1 counter"],
  [String.raw`gets \spp`, "gets +2/+x", "gets -1/-1"],
  [String.raw`\smm`, "gets -1/-1", "gets +1/+1"],
  [String.raw`\+1\/\+1`, "+1/+1", "+1/+0"],
  [String.raw`draw\scards`, "draw cards", "draws"],
  [String.raw`of\smana`, "of mana", "of {g}"],
  ["Jötun’s", "jotun's", "jotun"],
])("reads /%s/ as Scryfall's users mean it", (pattern, yes, no) => {
  expect([yes, no].map(testOf(pattern))).toEqual([true, false]);
});

it.each(["(.*)*x$", "(a|aa)+x", "(\\w+\\s?)+!", ".*.*.*.*.*.*.*.*x", "(?=(a+)+x)"])(
  "answers /%s/, on which a backtracking engine would never finish",
  (pattern) => {
    expect(testOf(pattern)("a".repeat(500))).toBe(false);
  },
);

it.each([String.raw`(a+)\1`, "((a{100}){100}){100}", "(){999999999}", "a".repeat(1001)])("refuses /%s/", (pattern) => {
  expect(() => testOf(pattern)).toThrow(/is refused/);
});

it("cuts off a pattern whose automaton keeps growing", () => {
  const test = testOf("a.{200}x", REGEX_MILLISECONDS / 20);
  const texts = fc.sample(fc.string({ unit: fc.constantFrom("a", "b"), minLength: 500, maxLength: 500 }), 300);
  expect(() => texts.forEach(test)).toThrow(/was cut off/);
});
