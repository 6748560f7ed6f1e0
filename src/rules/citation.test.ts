import { readFileSync } from "node:fs";
import { beforeAll, expect, it } from "vitest";
import { describeShared, sharedPath } from "../../test/support/shared.ts";
import { ruleChecksum } from "./checksum.ts";
import { citationResolver, editionDrift, isRuleNumber, renumberingFor, ruleNumbers } from "./citation.ts";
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

it("tells apart a rule that stayed, moved or went", () => {
  const resolve = (rules: Record<string, string>) => citationResolver(editionOf(rules))("702.105");
  expect(resolve({ "702.105": "Dethrone" })).toMatchObject({ status: "same" });
  expect(resolve({ "702.104": "Dethrone", "702.105": "Other" })).toMatchObject({
    status: "moved",
    rule: { number: "702.104" },
  });
  expect(resolve({ "702.105": "Other" })).toEqual({ status: "missing" });
  expect(resolve({})).toEqual({ status: "missing" });
});

it("leaves the numbers of the rules that an excerpt lacks", () => {
  expect(renumberingFor(editionOf({ "702.104": "Dethrone" }))).toEqual({ "702.105": "702.104" });
});

describeShared("citations in the real editions", () => {
  const read = (name: string) => parseRules(readFileSync(sharedPath("data", name)), name);
  const editions = {};
  beforeAll(() => {
    for (const name of ["old", "renumbered"]) editions[name] = read(`MagicCompRules-${name}.txt`);
  });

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

  it.each([
    ["renumbered", "707.2", "reworded", "707.2"],
    ["renumbered", "714.2b", "moved", "715.2b"],
    ["renumbered", "107.15a", "same", "107.15a"],
    ["renumbered", "712.4", "reworded", "713.1"],
    ["renumbered", "903.5e", "moved", "903.5f"],
    ["old", "702.89", "reworded", "702.89"],
    ["old", "509.2", "reworded", "509.4"],
  ])("in the %s edition, finds that %s is %s and numbered %s", (name, cited, status, number) => {
    expect(citationResolver(editions[name])(cited)).toMatchObject({ status, rule: { number } });
  });

  it("moves all of 713 to 733 up by one, and takes no new rule for an old one", () => {
    const renumbering = renumberingFor(editions.renumbered);
    const later = ruleNumbers().filter((number) => number >= "713" && number < "734");
    expect(later.filter((number) => renumbering[number] !== number.replace(/^\d+/, (each) => `${+each + 1}`))).toEqual(
      [],
    );
    const added = editions.renumbered.rules.filter(({ text }) => text.startsWith("Placeholder"));
    const given = new Set(ruleNumbers().map((number) => renumbering[number] ?? number));
    expect(added.filter(({ number }) => given.has(number))).toEqual([]);
  });

  it("cites the rule above one that is missing, and nothing for a section that is", () => {
    expect(renumberingFor(editions.renumbered)["614.13b"]).toBe("614.13");
    expect(renumberingFor(editions.old)["310.4b"]).toBeNull();
  });
});
