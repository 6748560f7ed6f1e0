import { readFileSync } from "node:fs";
import { beforeEach, describe, expect, it } from "vitest";
import { compileCard } from "../src/compile/compile.ts";
import { newWordsInRules } from "../src/compile/new-words.ts";
import { prepareMatch } from "../src/game/match.ts";
import { pack, packedMatch, unpack } from "../src/game/packed.ts";
import { readCards, runScenarios, searchCards } from "../src/library/index.ts";
import { importData } from "../src/node/import/import-data.ts";
import { openCards } from "../src/node/open.ts";
import { tablePath } from "../src/node/store/format.ts";
import { encodeRecord, writeTable } from "../src/node/store/table-writer.ts";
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
