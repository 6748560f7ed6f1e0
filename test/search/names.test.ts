import { expect, it } from "vitest";
import { openRulings } from "../../src/node/open.ts";
import { openSearch } from "../../src/node/search/open-search.ts";
import { cardPage } from "../../src/search/pages/card-page.ts";
import { findCard } from "../../src/search/pages/find-card.ts";
import { describeShared, sharedCards, sharedHome } from "../support/shared.ts";

describeShared("a search for a name", () => {
  const search = openSearch(sharedHome());
  const names = async (query) => (await search.search(query)).cards.map(({ name }) => name);

  it.each([
    ["opt", "Opt"],
    ["t:instant opt", "Opt"],
    ["Do or Die", "Do or Die"],
    ["ice", "Fire // Ice"],
    ["And They Shall Know No Fear", "And They Shall Know No Fear"],
    ['Kongming, "Sleeping Dragon"', 'Kongming, "Sleeping Dragon"'],
    ["Bezza", "Beza, the Bounding Spring"],
    ["beza bouding spring", "Beza, the Bounding Spring"],
    ["ligthning bolt", "Lightning Bolt"],
    ["panhramon", "Panharmonicon"],
  ])("%j has %s first", async (query, first) => {
    expect((await names(query))[0]).toBe(first);
  });

  it("keeps an order that is asked for", async () => {
    expect((await names("opt order:name")).indexOf("Opt")).toBeGreaterThan(5);
  });

  it("says that it guessed, and guesses only at bare words", async () => {
    expect((await search.search("Bezza")).notes).toEqual([expect.stringContaining('No name has "Bezza"')]);
    for (const query of ['"Bezza"', "!Bezza", "name:Bezza", "Bezza t:creature", "qqqq"]) {
      expect([query, await names(query)]).toEqual([query, []]);
    }
  });

  it("leaves Arena's rebalanced cards out unless they are asked for", async () => {
    const [own, rebalanced] = ["Acererak the Archlich", "A-Acererak the Archlich"];
    for (const query of ["acererak", "acererak layout:normal"]) expect(await names(query)).toEqual([own]);
    for (const query of ["a-acererak", "acererak is:rebalanced", "acererak f:historic", "acererak include:extras"]) {
      expect(await names(query)).toContain(rebalanced);
    }
    expect(findCard("the archlich", sharedCards())).toMatchObject({ card: { name: own } });
  });

  it("finds a card's page through slips in a part of its name", () => {
    expect(findCard("beza bouding", sharedCards())).toMatchObject({ card: { name: "Beza, the Bounding Spring" } });
  });

  it("shows a ruling that was given three times once, under its latest date", () => {
    const card = sharedCards().find("Run Away Together");
    const given = openRulings(sharedHome()).of(card);
    const dates = cardPage(card, { rulings: given }).rulings.map(({ published_at }) => published_at);
    expect([given.length, dates]).toEqual([6, ["2025-11-17", "2025-11-17"]]);
  });
});
