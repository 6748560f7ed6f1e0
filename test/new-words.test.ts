import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { compileCard } from "../src/compile/compile.ts";
import { NewWordsOnCards, newWordsInRules } from "../src/compile/new-words.ts";
import { prepareMatch } from "../src/game/match.ts";
import { pack, packedMatch, unpack } from "../src/game/packed.ts";
import { readCards, runScenarios, searchCards } from "../src/library/index.ts";
import { PREDEFINED } from "../src/mechanics/actions/create/predefined.ts";
import { importData } from "../src/node/import/import-data.ts";
import { openCards } from "../src/node/open.ts";
import { tablePath } from "../src/node/store/format.ts";
import { encodeRecord, writeTable } from "../src/node/store/table-writer.ts";
import { canonical } from "../src/oracle/tree.ts";
import { parseRules } from "../src/rules/parse.ts";
import { rulesThatApply } from "../src/search/applies/applies.ts";
import { describeSite } from "../src/server/stored.ts";
import { jsonLines } from "./support/invented-data.ts";
import { SHARED_FILES, sharedCards } from "./support/shared-data.ts";
import { temporaryFile, temporaryFolder } from "./support/temporary.ts";

const file = (content) => ({ path: temporaryFile("input", content), origin: "input" });
const NEXT_RULES = readFileSync(SHARED_FILES.rules, "utf8")
  .replace("Qu, Rabbit", "Qu, Quarxi, Rabbit")
  .replace("long: Time Lord.", "long: Star Child and Time Lord.")
  .replace("and Urza’s. Of", "Urza’s, and Wormhole (see rule 305.99). Of")
  .replace("Omen, and Trap.", "Omen, Ritual, and Trap.")
  .replace("battalion, ", "battalion, boldly going nowhere, ");

const body = { power: "1", toughness: "1", mana_cost: "{1}" };
const envoy = { name: "Envoy", type_line: "Creature — Zorblax", ...body };
const banner = { name: "Banner", type_line: "Artifact", oracle_text: "Zorblaxes and Quarxis you control get +1/+1." };
const captain = {
  name: "Captain",
  type_line: "Creature — Human",
  oracle_text: "Boldly going nowhere — {T}: Draw a card.",
  ...body,
};
const joke = {
  name: "Joke",
  type_line: "Creature — Punchline",
  set_type: "funny",
  legalities: { vintage: "not_legal" },
  ...body,
};
const statuses = (text, cards) => runScenarios(text, cards).map(({ status }) => status);

it("finds nothing new in the pinned rules and their cards", () => {
  expect(sharedCards().newWords()).toEqual({ subtypes: [], abilityWords: [] });
  expect(new NewWordsOnCards(sharedCards().all()).found.tokenCards).toBeUndefined();
});

it("reads each list of a later edition", () => {
  expect(newWordsInRules(parseRules(Buffer.from(NEXT_RULES), "rules"))).toEqual({
    subtypes: [
      { name: "Wormhole", of: "Land" },
      { name: "Ritual", of: "Instant" },
      { name: "Star Child", of: "Creature" },
      { name: "Quarxi", of: "Creature" },
    ],
    abilityWords: ["boldly going nowhere"],
  });
});

describe("with a later edition and set imported", () => {
  let home: string;
  beforeEach(async () => {
    home = temporaryFolder();
    const drifter = { name: "Drifter", type_line: "Creature — Star Child", ...body };
    await importData(home, { cards: file(jsonLines(envoy, banner, captain, joke, drifter)), rules: file(NEXT_RULES) });
  });

  it("has the subtypes of the rules and of real cards, for the site too", () => {
    const names = ["Quarxi", "Ritual", "Star Child", "Wormhole", "Zorblax"];
    expect(describeSite(home, false).newWords.subtypes.map(({ name }) => name)).toEqual(names);
    expect(compileCard(openCards(home).find("Drifter")).card.whole.subtypes).toEqual(["Star Child"]);
  });

  it("reads them, and the ability word, which the pinned edition refuses", () => {
    expect([banner, captain].map((card) => compileCard(openCards(home).find(card.name)).ok)).toEqual([true, true]);
    expect([banner, captain].map((card) => compileCard(card).ok)).toEqual([false, false]);
    expect(rulesThatApply(openCards(home).find("Captain"))).toContainEqual(
      expect.objectContaining({ number: "207.2c", because: "Boldly going nowhere" }),
    );
  });

  it("checks a subtype that no card of the scenario has", () => {
    const text = `
cards: [{name: Mimic, type_line: Creature, power: 1, toughness: 1, oracle_text: Changeling}]
players: {A: {battlefield: [Mimic]}, B: {}}
steps: [{expect: [{card: Mimic, is: Quarxi, isNot: Wormhole}]}]`;
    expect(statuses(text, openCards(home))).toEqual(["passed"]);
  });

  it("takes them along to another thread or a saved game", () => {
    const main = [{ card: openCards(home).find("Banner"), count: 1 }];
    const packed = JSON.stringify(
      pack({
        format: "duel",
        seats: [
          { name: "A", main },
          { name: "B", main },
        ],
      }),
    );
    expect(prepareMatch(unpack(packedMatch.parse(JSON.parse(packed)))).newSubtypes).toHaveLength(5);
  });
});

it("finds those of a table of cards whose import did not note them", () => {
  const home = temporaryFolder();
  const summary = { count: 1, date: "2099-01-01", source: "input", importedAt: "2099-01-01" };
  writeTable(tablePath(home, "cards"), "cards", { records: [encodeRecord(envoy)], keys: [], summary });
  expect(openCards(home).newWords().subtypes).toEqual([{ name: "Zorblax", of: "Creature" }]);
});

it("finds those of cards that are given to the library", () => {
  const lord = { ...banner, oracle_text: "Zorblaxes get +1/+1." };
  expect(compileCard(readCards([envoy, lord]).find("Banner")).ok).toBe(true);
});

it("does not let one scenario's custom type into the next", () => {
  const cards = readCards([{ ...banner, oracle_text: "Blips get +1/+1." }]);
  const board = "players: {A: {battlefield: [Banner]}, B: {}}\nsteps: [{expect: [{card: Banner}]}]";
  const custom = "cards: [{name: Dot, type_line: Creature — Blip, power: 1, toughness: 1}]";
  expect(statuses(`${custom}\n${board}\n---\n${board}`, cards)).toEqual(["passed", "unsupported"]);
});

describe("a new keyword that is written like an ability word", () => {
  const labelled = (label, at = 0, reminder = "") => ({
    name: `${label} ${at}`,
    type_line: "Creature — Human",
    oracle_text: `${label} — {T}: Draw a card.${reminder}`,
    keywords: [label],
    ...body,
  });
  const several = (label) => Array.from({ length: 6 }, (_, at) => labelled(label, at));

  it("is refused where the cards show it to be one, and a flavour word or ability word is not", () => {
    const explained = labelled("Strain", 0, " (Activate each strain ability only once.)");
    const cards = readCards(jsonLines(...several("Overclock"), ...several("Landfall"), explained, labelled("Big Hat")));
    const names = ["Overclock 0", "Strain 0", "Landfall 0", "Big Hat 0"];
    expect(names.map((name) => compileCard(cards.find(name)).ok)).toEqual([false, false, true, true]);
  });

  it("is found in the rules that define it", () => {
    const rules = Buffer.from(NEXT_RULES.replace(/Exhaust/g, "Overclock"));
    expect(newWordsInRules(parseRules(rules, "rules")).keywords).toEqual(["overclock"]);
  });
});

it("searches for a new subtype as a whole word", async () => {
  const cards = readCards(
    jsonLines({ ...envoy, type_line: "Creature — Chant" }, { name: "Aura", type_line: "Enchantment" }),
  );
  const found = async (query) => (await searchCards(query, cards)).cards.map(({ name }) => name);
  expect([await found("t:chant"), await found("t:chan")]).toEqual([["Envoy"], ["Aura", "Envoy"]]);
});

describe("words that a later edition defines", () => {
  const later = readFileSync(SHARED_FILES.rules, "utf8")
    .replace("Gold, Incubator", "Geode, Gold, Incubator")
    .replace(
      /^111\.10w .*$/m,
      "$&\n\n111.10x A Geode token is a red and green Geode artifact token with hexproof and “{T}: Add {R} or {G}.”",
    )
    .replace(
      /^701\.70a .*$/m,
      "$&\n\n701.71. Muster Scouts\n\n701.71a To muster Scouts N means “If you don’t control a Scout token, create a 0/1 green Scout creature token with “{T}: Scry 1.” Choose a Scout token you control. Put N +1/+1 counters on it.”" +
        "\n\n701.72. Brood\n\n701.72a To “brood N” means to mill N cards.\n\n701.73. Mull\n\n701.73a “Mull” means “Think it over.”",
    )
    .replace(
      /^702\.195c .*$/m,
      "$&\n\n702.196. Tithe\n\n702.196a Tithe is a triggered ability. “Tithe N” means “When this permanent enters, you gain N life.”" +
        "\n\n702.197. Brace\n\n702.197a “Brace [cost]” means “[Cost]: This creature gets +0/+2 until end of turn.”",
    );
  const new_words = newWordsInRules(parseRules(Buffer.from(later), "rules"));
  const card = (oracle_text, type_line = "Sorcery") => ({
    name: "Novelty",
    type_line,
    oracle_text,
    ...body,
    mana_cost: "{0}",
    new_words,
  });
  const played = (printed, expected, more = []) =>
    statuses(
      JSON.stringify({
        players: { A: { hand: ["Novelty"], mana: "enough" }, B: {} },
        steps: [{ cast: "Novelty" }, ...more, { resolve: "all" }, { expect: expected }],
      }),
      readCards(jsonLines(printed)),
    );

  it("creates a new predefined token", () => {
    const geode = {
      card: "Geode Token",
      is: ["Geode", "Artifact", "red", "green"],
      has: "hexproof",
      couldProduce: ["R", "G"],
      count: 2,
    };
    expect(played(card("Create two Geode tokens."), [geode])).toEqual(["passed"]);
  });

  it("takes a new keyword action, for whoever is told to", () => {
    const text = "Muster Scouts 2. Muster Scouts 1. Each opponent musters Scouts 1, then broods 3.";
    const scouts = [
      { card: "Scout", player: "A", pt: "3/4", count: 1 },
      { card: "Scout", player: "B", pt: "1/2" },
    ];
    expect(played(card(text), [...scouts, { zone: "graveyard", player: "B", count: 3 }])).toEqual(["passed"]);
  });

  it("gives a card a new keyword ability", () => {
    const expected = [
      { player: "A", life: 23 },
      { card: "Novelty", pt: "1/3", has: "flying" },
    ];
    expect(played(card("Flying, tithe 3\nBrace {1}", "Creature"), expected, [{ activate: "Novelty" }])).toEqual([
      "passed",
    ]);
  });

  it.each([
    "Mull.",
    "Brood.",
    "Tap target creature. Muster Scouts 1. It gains haste.",
    "Whenever you brood, draw a card.",
  ])("refuses %s", (text) => {
    expect(compileCard(card(text, text.startsWith("When") ? "Enchantment" : "Sorcery")).ok).toBe(false);
  });
});

it("reads each reminder of a predefined token as the rules define that token", () => {
  const tokenOf = (oracle_text) => {
    const compiled = compileCard({ name: "Maker", type_line: "Sorcery", oracle_text });
    return (
      compiled.ok &&
      canonical(compiled.card)
        .replaceAll("Novel", "")
        .replace(/subtypes:\["\w*"\]/g, "")
    );
  };
  const reminders = new Map();
  for (const { oracle_text = "" } of sharedCards().all()) {
    const [, name, reminder] = / an? (\w+) token\. (\(It's an? [^()]*\))$/.exec(oracle_text) ?? [];
    if (name?.toLowerCase() in PREDEFINED) reminders.set(reminder, name);
  }
  expect(reminders.size).toBeGreaterThan(9);
  for (const [reminder, name] of reminders)
    expect(tokenOf(`Create a Novel token. ${reminder}`), reminder).toBe(tokenOf(`Create a ${name} token.`));
});
