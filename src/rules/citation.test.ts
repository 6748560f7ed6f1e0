import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeShared, sharedPath } from "../../test/support/shared.ts";
import { ruleChecksum } from "./checksum.ts";
import { citationResolver, editionDrift, isRuleNumber, ruleNumbers } from "./citation.ts";
import { PINNED_EDITION } from "./numbers.ts";
import { parseRules } from "./parse.ts";

const editionOf = (rules: Record<string, string>) => ({
  rules: Object.entries(rules).map(([number, text]) => ({ number, text, examples: [] })),
  glossary: [],
});

it("has a checksum for exactly the numbers that the type allows", () => {
  const typed = readFileSync(new URL("numbers.ts", import.meta.url), "utf8").match(/(?<=\|")[^"]+/g);
  expect(ruleNumbers()).toEqual(typed);
  expect([isRuleNumber("106.12a"), isRuleNumber("106.99")]).toEqual([true, false]);
});

it("ignores typography and cross-references, but no word or amount", () => {
  const checksum = ruleChecksum("A pond can’t hold 2 newts. See rule 101.1a.");
  expect(ruleChecksum("A pond can't  hold 2 newts. See rule 102.14.")).toBe(checksum);
  expect(ruleChecksum("A pond can hold 2 newts. See rule 101.1a.")).not.toBe(checksum);
  expect(ruleChecksum("A pond can’t hold 3 newts. See rule 101.1a.")).not.toBe(checksum);
});

it("tells apart a rule that stayed, moved, changed or went", () => {
  const resolve = (rules: Record<string, string>) => citationResolver(editionOf(rules))("702.105");
  expect(resolve({ "702.105": "Dethrone" })).toMatchObject({ status: "same" });
  expect(resolve({ "702.104": "Dethrone", "702.105": "Other" })).toMatchObject({
    status: "moved",
    rule: { number: "702.104" },
  });
  expect(resolve({ "702.105": "Other" })).toEqual({ status: "reworded" });
  expect(resolve({})).toEqual({ status: "missing" });
  expect(resolve({ "702.1": "Dethrone", "702.2": "Dethrone" })).toEqual({ status: "missing" });
});

describeShared("citations in the real editions", () => {
  const read = (name: string) => parseRules(readFileSync(sharedPath("data", name)), name);

  it("locks every checksum to the pinned edition", () => {
    const edition = read("MagicCompRules.txt");
    expect(edition.effective).toBe(PINNED_EDITION);
    expect(editionDrift(edition)).toEqual({
      same: edition.rules.filter((rule) => rule.number.length > 1).length,
      moved: 0,
      reworded: 0,
      missing: 0,
    });
  });

  it("follows a rule into an older edition, and never hands out what stands under its number there", () => {
    const resolve = citationResolver(read("MagicCompRules-old.txt"));
    expect(resolve("106.5").status).toBe("same");
    expect(resolve("701.26a")).toMatchObject({ status: "moved", rule: { number: "701.21a" } });
    expect(resolve("704.5aa")).toEqual({ status: "missing" });
  });
});
