import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { INVENTED_RULES as RULES } from "../../test/support/invented-data.ts";
import { describeShared, sharedPath } from "../../test/support/shared.ts";
import { parseRules } from "./parse.ts";

const parse = (text: string | Uint8Array) => parseRules(Buffer.from(text), "cr.txt");

it("reads rules, examples, the glossary and the date, but not the table of contents", () => {
  expect(parse(RULES)).toEqual({
    effective: "2031-03-04",
    rules: [
      { number: "1", text: "Ponds", examples: [] },
      { number: "100", text: "Water", examples: [] },
      { number: "100.1", text: "A pond can’t be dry.", examples: [] },
      {
        number: "100.1a",
        text: "A puddle is no pond. See rule 101.1.",
        examples: ["A boot fills with rain.\nIt is still a boot.", "A bath overflows."],
      },
      { number: "101", text: "Newts", examples: [] },
      { number: "101.1", text: "Newts swim.\nSome also walk.", examples: [] },
      { number: "101.1aa", text: "Efts are newts.", examples: [] },
    ],
    glossary: [
      { term: "Eft", text: "A young newt. See rule 101, “Newts.”" },
      { term: "Pond", text: "1. Still water.\n2. A place for newts." },
    ],
  });
});

it.each([
  ["bare CR", RULES.replaceAll("\n", "\r")],
  ["a mark and CRLF", `\ufeff${RULES.replaceAll("\n", "\r\n")}`],
  ["no blank lines", RULES.replaceAll("\n\n", "\n")],
  ["no-break spaces on blank lines", RULES.replaceAll("\n\n", "\n\u00a0\n")],
  ["a stray dot", RULES.replace("100.1a ", "100.1a. ")],
  ["a missing dot", RULES.replace("100.1. ", "100.1 ")],
  ["a missing space", RULES.replace("100.1. ", "100.1.")],
  ["UTF-16", Buffer.from(`\ufeff${RULES}`, "utf16le")],
])("reads an edition with %s alike", (_, text) => {
  expect(parse(text)).toEqual(parse(RULES));
});

it("does not take a wrapped reference for a rule", () => {
  const { rules } = parse(RULES.replace("See rule 101.1.", "See rule\n101.12, and rule\n101.13."));
  expect(rules.map((rule) => rule.number)).toEqual(parse(RULES).rules.map((rule) => rule.number));
});

it.each([
  ["Dear diary", /^cr.txt: no numbered rule/],
  [Buffer.from(RULES.replace("’", "\x92"), "latin1"), /^cr.txt:19: this is not text in UTF-8/],
  [Buffer.from("%PDF-1.7\n%\xe2\xe3", "latin1"), /Use the .txt version/],
  [RULES.slice(0, RULES.indexOf("101.1aa")), /ends before its Glossary/],
  [RULES.slice(0, RULES.indexOf("Still water")), /ends before its Credits/],
  [RULES.replace("101.1aa", "100.1a"), /^cr.txt:31: a second rule is numbered 100.1a/],
])("refuses bad text %#", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

describeShared("the real editions", () => {
  it.each([
    ["MagicCompRules.txt", "2026-08-07", []],
    ["MagicCompRules-old.txt", "2021-11-19", ["Affinity"]],
  ])("loses nothing of %s", (name, effective, runOnTerms) => {
    const bytes = readFileSync(sharedPath("data", name));
    const [, body, rest] = bytes.toString().split(/^Glossary\r$/m);
    const edition = parse(bytes);
    expect(edition.effective).toBe(effective);
    expect(edition.rules.map((rule) => rule.number)).toEqual(body.match(/^\d+(\.\d+[a-z]*)?/gm));
    expect(edition.rules.flatMap((rule) => rule.examples)).toHaveLength(body.match(/^Example:/gm).length);
    const entries = rest
      .split(/^Credits\r$/m)[0]
      .trim()
      .split(/\r\n\s*\r\n/);
    const terms = edition.glossary.map((entry) => entry.term);
    const afterBlankLines = entries.map((entry) => entry.split("\r")[0].trim());
    expect(terms).toEqual(expect.arrayContaining(afterBlankLines));
    expect(terms.filter((term) => !afterBlankLines.includes(term))).toEqual(runOnTerms);
  });
});
