import { describe, expect, it } from "vitest";
import { readCards, readDeck, runScenario, searchCards, starterCards } from "../../src/library/index.ts";
import { importData } from "../../src/node/import/import-data.ts";
import { openCards } from "../../src/node/library.ts";
import { inventedCard, jsonLines } from "../support/invented-data.ts";
import { temporaryFile, temporaryFolder } from "../support/temporary.ts";

const printing = (name, set, rarity, released_at, more = {}) =>
  inventedCard(name, { set, rarity, released_at, power: "1", toughness: "1", games: ["paper"], ...more });

// biome-ignore format: one printing a line
const PRINTINGS = [
  printing("Newt", "web", "mythic", "2033-01-01", { digital: true, reprint: true, games: ["arena"] }),
  printing("Newt", "old", "common", "2030-01-01", { artist: "Åsa Pond", collector_number: "7", flavor_text: "Splash." }),
  printing("Newt", "new", "rare", "2031-06-01", { artist: "Reed Marsh", reprint: true, set_type: "core" }),
  printing("Newt", "fun", "rare", "2032-01-01", { flavor_name: "Newtzilla", reprint: true, promo: true }),
  printing("Eft", "new", "common", "2031-06-01", { artist: "Åsa Pond", printed_name: "Jeune Triton", oracle_text: "Flying" }),
  printing("Eft", "fun", "common", "2032-01-01", { flavor_name: "Toad", reprint: true, oracle_text: "Flying" }),
  printing("Toad", "old", "uncommon", "2030-01-01"),
  printing("Egg // Frog", "old", "rare", "2030-01-01", { layout: "transform", card_faces: [{ name: "Egg", type_line: "Artifact", flavor_name: "Orb", artist: "Lily Pad" }, { name: "Frog", type_line: "Creature — Frog", power: "1", toughness: "1", flavor_name: "Prince" }] }),
];

async function imported(records) {
  const home = temporaryFolder();
  await importData(home, { cards: { path: temporaryFile("cards", jsonLines(...records)), origin: "cards" } });
  return openCards(home);
}

describe.each([
  ["imported", imported],
  ["given to the library", async (records) => readCards(records)],
])("printings that are %s", (_, sourceOf) => {
  it("are searched one at a time", async () => {
    const cards = await sourceOf(PRINTINGS);
    const wanted = {
      "e:old newt": "Newt",
      "e:new r:common": "Eft",
      "e:old e:new": "",
      "e:old -e:new newt": "Newt",
      "in:old in:new": "Newt",
      "-in:old": "Eft",
      "in:arena e:old": "Newt",
      "in:uncommon or in:core": "Newt; Toad",
      "a:asa year>2030": "Eft",
      "a:lily": "Egg // Frog",
      "game:arena": "Newt",
      "game:arena r:rare": "",
      "is:reprint": "Eft; Newt",
      "not:reprint e:new": "Eft",
      "is:promo or is:digital": "Newt",
      "ft:splash cn:7": "Newt",
      "ft:splash e:new": "",
      "date>=new r:common": "Eft",
      "e:fun rule:702.9": "Eft",
      "e:old order:rarity direction:desc": "Egg // Frog; Toad; Newt",
    };
    const found = {};
    for (const query of Object.keys(wanted))
      found[query] = (await searchCards(query, cards)).cards.map(({ name }) => name).join("; ");
    expect(found).toEqual(wanted);
  });

  it("give the printing that matched, or else the newest plain one on paper", async () => {
    const cards = await sourceOf(PRINTINGS);
    const sets = async (query) => (await searchCards(query, cards, { details: true })).cards.map(({ set }) => set);
    expect(await sets("newt")).toEqual(["new"]);
    expect(await sets("newt r:common")).toEqual(["old"]);
    expect(await sets("newt unique:prints order:released")).toEqual(["old", "new", "fun", "web"]);
  });

  it("give a card their names, unless another card has the name", async () => {
    const cards = await sourceOf(PRINTINGS);
    const meant = ["newtzilla", "Jeune Triton", "Toad", "Prince", "Orb/Prince"].map((name) => cards.find(name)?.name);
    expect(meant).toEqual(["Newt", "Eft", "Toad", "Egg // Frog", "Egg // Frog"]);
    const deck = readDeck("3 Newt\n2 Newtzilla (FUN) 1", cards, "vintage");
    expect([deck.unknown, deck.main]).toEqual([[], [expect.objectContaining({ name: "Newt", count: 5 })]]);
    const players = { A: { battlefield: ["Newtzilla", "Prince"] }, B: {} };
    const checks = ["Newt", "Newtzilla", "Frog", "Prince"].map((card) => ({ card, pt: "1/1" }));
    expect(runScenario({ players, steps: [{ expect: checks }] }, cards)).toMatchObject({
      status: "passed",
      message: undefined,
    });
  });

  it("can't be asked about where there is one of each card, even if it is listed twice", async () => {
    const cards = await sourceOf([PRINTINGS[1], PRINTINGS[1], PRINTINGS[4]]);
    for (const term of ["e:old", "r:common", "st:core", "cn:7", "year>2000", "a:pond", "game:paper", "not:reprint"])
      await expect(searchCards(`newt ${term}`, cards)).rejects.toThrow(`"${term}" asks about printings`);
    expect((await searchCards("ft:splash", cards)).total).toBe(1);
  });
});

it("says how to get printings before any import", async () => {
  await expect(searchCards("e:m10 bolt", starterCards())).rejects.toThrow('run "judgecall data update"');
});
