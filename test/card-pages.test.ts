import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { cardList } from "../src/cards/names.ts";
import { compileCard, compileLocated } from "../src/compile/compile.ts";
import { KEYWORDS } from "../src/compile/keywords.ts";
import { PREDEFINED } from "../src/mechanics/actions/create/about.ts";
import { openRulings } from "../src/node/open.ts";
import { ruleChecksum } from "../src/rules/checksum.ts";
import { parseRules } from "../src/rules/parse.ts";
import { breadthOf } from "../src/search/applies/order.ts";
import { columnsOf } from "../src/search/index/in-memory.ts";
import { bestKnownUnindexed, withBestKnown } from "../src/search/pages/best-known.ts";
import { cardPage } from "../src/search/pages/card-page.ts";
import { rulePage } from "../src/search/pages/rule-page.ts";
import { CardSearch } from "../src/search/query/search.ts";
import { runCli } from "./support/cli.ts";
import { describeShared, sharedCards, sharedHome, sharedPath } from "./support/shared.ts";

describeShared("the pages of real cards and rules", () => {
  const source = (file) => readFileSync(sharedPath("data", file));
  const current = parseRules(source("MagicCompRules.txt"), "new");
  const old = parseRules(source("MagicCompRules-old.txt"), "old");
  const textIn = ({ rules }) => new Map(rules.map(({ number, text }) => [number, text]));
  const [currentText, oldText] = [textIn(current), textIn(old)];
  const cards = sharedCards();
  const rulings = openRulings(sharedHome());
  const pageOf = (card, edition = current) => cardPage(card, { rulings: rulings.of(card), edition, cards });
  const all = [...cards.all()];
  const layouts = [...new Set(all.map(({ layout }) => layout))];
  /** `npm run bench` makes the page of every card. */
  const sample = [
    ...all.filter((_, at) => at % 40 === 0),
    ...layouts.flatMap((layout) => all.filter((card) => card.layout === layout).slice(0, 5)),
  ];

  it.each([
    ["Scourge of the Throne", ["702.105a", "603.4"], /^(106|107\.4|202|605)/, 5],
    ["Beza, the Bounding Spring", ["608.2c"], /^603\.4$/, 3],
    ["Exotic Orchard", ["106.5", "106.7", "106.12", "107.5"], /^107\.6$/],
    ["Wild Growth", ["106.12a"], /^106\.12b$/],
    ["Mana Reflection", ["106.12b"], /^106\.12a$/],
    ["Gadwick, the Wizened", ["107.3m"], /^107\.3[cf]$/],
    ["Pili-Pala", ["107.6"], /^(107\.5|106\.12)$/],
    ["Oblivion Ring", ["607.2a", "603.6c"], /^610\.3/],
    ["Banishing Light", ["610.3b"], /^(607|603\.6c)/],
    ["Blood Moon", ["305.7", "613.1d"], /^613\.1f$/],
    ["Tarmogoyf", ["604.3", "613.4a"], /^613\.4b$/],
    ["Citadel Siege", ["614.12c", "701.26a"], /^700\.2/],
    ["Dryad Arbor", ["305.9", "305.6"], /^302\.1$/],
  ])("%s shows %j and not %s", (name, shown, hidden, count = undefined) => {
    const page = pageOf(cards.find(name));
    const numbers = page.rules.map(({ number }) => number);
    expect(numbers).toEqual(expect.arrayContaining(shown));
    expect(numbers.filter((number) => hidden.test(number))).toEqual([]);
    if (count) expect(page.rulings).toHaveLength(count);
  });

  it("quotes each rule's own text, and words that the card has", () => {
    for (const page of sample.map((card) => pageOf(card))) {
      for (const { number, text, because, places } of page.rules) {
        expect(text).toBe(currentText.get(number));
        const words = places.map(({ face, field, start, end }) => page.faces[face][field].slice(start, end));
        expect(words[0]).toBe(because);
        expect(
          words.every((each) => each !== "" && each === each.trim()),
          `${page.name} ${number}`,
        ).toBe(true);
      }
    }
  }, 60_000);

  it("reads the same IR where it records the words of each node", () => {
    const read = (compile) => sample.map((card) => JSON.stringify(compile(card)));
    expect(read(compileLocated)).toEqual(read(compileCard));
  }, 60_000);

  it("has counted the cards of each rule that it shows (npm run rule-breadth)", () => {
    const shown = sample.flatMap((card) => cardPage(card).rules.map(({ cited }) => cited));
    expect(shown.filter((number) => breadthOf(number) === 0)).toEqual([]);
  });

  it("never quotes another rule from an old edition", () => {
    const statuses = new Set();
    for (const { number, text, cited, status } of sample.flatMap((card) => pageOf(card, old).rules)) {
      statuses.add(status);
      if (text === null) expect(status).toBe("missing");
      else {
        expect(text).toBe(oldText.get(number));
        expect(ruleChecksum(text) === ruleChecksum(currentText.get(cited))).toBe(status !== "reworded");
      }
    }
    expect([...statuses].sort()).toEqual(["missing", "moved", "reworded", "same"]);
  }, 60_000);

  it("follows a rule that has moved", () => {
    const untap = pageOf(cards.find("Scourge of the Throne"), old).rules.find(({ cited }) => cited === "701.26b");
    expect(untap).toMatchObject({ number: "701.21b", status: "moved" });
    expect(rulePage("701.21b", old)).toMatchObject({ cited: "701.26b", notes: [] });
    // The old edition has another rule under this number.
    const clash = rulePage("701.26b", old);
    expect(clash.text).toBe(oldText.get("701.26b"));
    expect(clash.cited).not.toBe("701.26b");
  });

  it.each([
    ["MagicCompRules.txt", current],
    ["MagicCompRules-old.txt", old],
  ])(
    "looks up every numbered line of %s",
    (file, edition) => {
      // Read apart from the parser, so that a rule that it dropped would show.
      const lines = [
        ...source(file)
          .toString("utf8")
          .matchAll(/(?<=^|[\r\n]) *(\d{3}\.\d+[a-z]*)\.? *([^\r\n]+)/g),
      ];
      expect(lines.length).toBeGreaterThan(2500);
      const letters = (text) => text.replace(/[^a-z]/gi, "");
      const wrong = lines.filter(([, number, text]) => {
        const page = rulePage(number, edition);
        return page.number !== number || !letters(page.text).startsWith(letters(text));
      });
      expect(wrong.map(([, number]) => number)).toEqual([]);
      expect(edition.glossary.filter(({ term }) => rulePage(term, edition).kind !== "glossary")).toEqual([]);
    },
    60_000,
  );

  it("gives each keyword and token the rule that names it", () => {
    const plain = (text) => text.toLowerCase().replaceAll("’", "'");
    const strays = [
      ...[...KEYWORDS].map(
        ([
          name,
          {
            rules: [rule],
          },
        ]) => [name.replace(/^\w+walk$/, "landwalk"), rule],
      ),
      ...Object.entries(PREDEFINED),
    ].filter(([name, rule]) => !plain(currentText.get(rule)).includes(plain(name)));
    expect(strays).toEqual([]);
  });

  it("links a ruling's terms as terms, and no number to a rule that has since taken it", () => {
    const links = (name, words) => {
      const { comment, links } = pageOf(cards.find(name)).rulings.find((ruling) => ruling.comment.includes(words));
      return links.map(({ start, end, to, target }) => `${comment.slice(start, end)}: ${to} ${target}`);
    };
    expect(links("Scourge of the Throne", "Two-Headed")).toEqual([
      "Two-Headed Giant: rule 810",
      "dethrone: rule 702.105",
    ]);
    expect(links("Rules Lawyer", "704.5a")).toContain("704.5a: rule 704.5a");
    expect(links("Rules Lawyer", "704.5s")).toContain("704.5s: rule 704.5");
  });

  it("names a rule's most played cards, with the index or without, in either edition", async () => {
    const few = ["Scourge of the Throne", "Land Tax", "Sol Ring", "Dramatic Reversal"].map((name) => cards.find(name));
    const search = new CardSearch(columnsOf(few), () => old);
    const names = async (asked) => (await withBestKnown(rulePage(asked, old), search)).cards.names;
    expect(await names("603.4")).toEqual(["Land Tax", "Scourge of the Throne"]);
    expect(await names("701.21b")).toEqual(["Dramatic Reversal", "Scourge of the Throne"]);
    expect(await names("dethrone")).toEqual(["Scourge of the Throne"]);
    const quick = (asked) => bestKnownUnindexed(rulePage(asked, old), old, search, cardList(few).find, 2);
    expect((await quick("603.4")).names).toEqual(await names("603.4"));
    expect((await quick("702.105a")).names).toEqual(["Scourge of the Throne"]);
    expect(await quick("106.7")).toBeUndefined();
    expect(await quick("100.1")).toBe("none");
  });

  it("prints the JSON of the commands, and exits with 2 on an ambiguous name", async () => {
    const run = (...args) => runCli(args, { env: { JUDGECALL_HOME: sharedHome() } });
    const card = JSON.parse((await run("card", "scourge", "of", "the", "thr", "--json")).stdout);
    expect(card).toMatchObject({ name: "Scourge of the Throne", supported: true });
    expect(card.rules[0]).toMatchObject({ number: "702.105a", text: currentText.get("702.105a"), because: "Dethrone" });
    expect(card.rulings[0]).toMatchObject({ published_at: "2014-05-29", comment: expect.any(String) });
    const rule = JSON.parse((await run("rule", "603.4", "--json", "--no-cards")).stdout);
    expect(rule).toMatchObject({ number: "603.4", text: currentText.get("603.4") });
    expect(await run("card", "scourge of the")).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Skyclaves"),
    });
  }, 60_000);
});
