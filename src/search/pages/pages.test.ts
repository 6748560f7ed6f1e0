import { describe, expect, it } from "vitest";
import { INVENTED_RULES } from "../../../test/support/invented-data.ts";
import { cardList } from "../../cards/names.ts";
import { parseRules } from "../../rules/parse.ts";
import { cardPage } from "./card-page.ts";
import { cardLines } from "./card-text.ts";
import { findCard, requireCard } from "./find-card.ts";
import { rulePage } from "./rule-page.ts";
import { ruleLines } from "./rule-text.ts";

const named = (name, more = {}) => ({ name, type_line: "Creature — Newt", legalities: { vintage: "legal" }, ...more });
const edition = parseRules(new TextEncoder().encode(INVENTED_RULES), "rules.txt");

describe("finding a card", () => {
  const cards = cardList([
    named("Jötun Eft"),
    named("Pond Warden", { edhrec_rank: 9 }),
    named("Pond Wader", { edhrec_rank: 2 }),
    named("Pond Skater"),
    named("Deep Pond"),
    named("Marsh, the Unending"),
    named("Marsh, the Unending Emblem", { layout: "emblem" }),
    named("Ebb // Flowing Tide", { card_faces: [{ name: "Ebb" }, { name: "Flowing Tide" }] }),
  ]);

  it.each([
    ["JOTUN eft", "Jötun Eft", false],
    ["flowing tide", "Ebb // Flowing Tide", false],
    ["flow", "Ebb // Flowing Tide", true],
    ["pond sk", "Pond Skater", true],
    ["Pond Wardne", "Pond Warden", true],
    ["pondskater", "Pond Skater", true],
    ["marsh", "Marsh, the Unending", true],
    ["marsh unending", "Marsh, the Unending", true],
  ])("%j is %s", (typed, name, guessed) => {
    expect(findCard(typed, cards)).toMatchObject({ card: { name }, guessed });
  });

  it("lists the candidates of an ambiguous name, the most played first", () => {
    expect(findCard("pond wa", cards)).toEqual({ candidates: ["Pond Wader", "Pond Warden"], more: 0 });
    expect(() => requireCard("pond", cards)).toThrow(/any of these cards:\n {2}Pond Wader\n.*Deep Pond/s);
  });

  it.each(["", " , ", "zzzzzz", "x".repeat(100_000)])("finds nothing for a name like no other", (typed) => {
    expect(() => requireCard(typed, cards)).toThrow(/^No card is named/);
  });
});

describe("a card's page", () => {
  const warden = named("Pond Warden", { oracle_text: "Flying" });

  it("says what is not imported, and still lists the rules", () => {
    const page = cardPage(warden);
    expect(page.rules[0]).toMatchObject({ number: "702.9a", text: null, because: "Flying", status: "not imported" });
    expect(page.notes.join()).toMatch(/rules is not imported.*Rulings are not imported/);
  });

  it("says that a card is not supported, and why", () => {
    const text = cardLines(cardPage(named("Eft", { oracle_text: "Flying\nJuggle." }))).join("\n");
    expect(text).toMatch(/does not support this card.*Not understood: "Juggle.*702\.9b/s);
  });

  it("orders rulings by date, and links other cards", () => {
    const rulings = [
      { published_at: "2031-02-01", comment: "Pond Warden can block Deep Pond, as rule 101.1 says." },
      { published_at: "2030-01-01", comment: "It swims." },
    ];
    const page = cardPage(warden, { rulings, edition, cards: cardList([warden, named("Deep Pond")]) });
    expect(page.rulings.map((ruling) => ruling.published_at)).toEqual(["2030-01-01", "2031-02-01"]);
    expect(page.rulings[1].links).toEqual([
      { start: 22, end: 31, to: "card", target: "Deep Pond" },
      { start: 41, end: 46, to: "rule", target: "101.1" },
    ]);
  });

  it("prints nothing that a terminal would obey", () => {
    const page = cardPage(named("E\u001b[2Jft", { oracle_text: "\u009b1m" }), {
      rulings: [{ comment: "\u202eup\u0007" }],
    });
    expect(cardLines(page).join("")).not.toMatch(/[\p{Cc}\u202e]/u);
  });
});

describe("a rule's page", () => {
  it.each(["100.1a", "100.1A.", "CR 100.1 a", "rule 100.1(a)", "１００.１a"])("is found under %j", (typed) => {
    expect(rulePage(typed, edition)).toMatchObject({ kind: "rule", number: "100.1a" });
  });

  it("has subrules, examples, cross-references and the edition's date", () => {
    expect(ruleLines(rulePage("100.1", edition)).join("\n")).toMatch(
      /100\.1 A pond.*100\.1a A puddle.*Example: A bath.*Refers to\n {2}101\.1 Newts.*effective 2031-03-04/s,
    );
    expect(rulePage("101.1", edition).referredToBy.map(({ number }) => number)).toEqual(["100.1a"]);
  });

  it("is a glossary entry for a term, and otherwise a search", () => {
    expect(rulePage("efts", edition)).toMatchObject({ kind: "glossary", term: "Eft", rules: [{ number: "101" }] });
    expect(rulePage("swimming newt", edition).matches[0].number).toBe("101.1");
    expect(rulePage("pond", edition, { search: true }).kind).toBe("search");
    expect(rulePage("(((", edition).total).toBe(0);
  });

  it("says what is wrong", () => {
    expect(() => rulePage("100.99", edition)).toThrow("have no rule 100.99. The last under 100 is 100.1.");
    expect(() => rulePage("603.4", edition)).toThrow("nothing in this edition is like it");
    expect(() => rulePage(" ", edition)).toThrow("Give a rule's number");
    expect(() => rulePage("100", undefined)).toThrow("not imported");
  });
});
