import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import {
  inventedCard as card,
  INVENTED_RULES,
  jsonLines,
  inventedRuling as ruling,
} from "../../../test/support/invented-data.ts";
import { describeShared, pool, sharedCards, sharedHome, sharedPath } from "../../../test/support/shared.ts";
import { storedIn, temporaryFile, temporaryFolder } from "../../../test/support/temporary.ts";
import { UserError } from "../../text/user-error.ts";
import { openCards, openRules, openRulings } from "../open.ts";
import { tablePath } from "../store/format.ts";
import { Store } from "../store/store.ts";
import { importData } from "./import-data.ts";

const file = (content: string | Uint8Array) => ({ path: temporaryFile("input", content), origin: "input" });
const names = (home: string) => Array.from(openCards(home).all(), ({ name }) => name);
const TWO = [card("Newt"), card("Éft")];

async function homeWith(...cards: unknown[]) {
  const home = temporaryFolder();
  await importData(home, { cards: file(jsonLines(...cards)) });
  return home;
}

it("offers the starter set before an import, and says how to get more", () => {
  const home = temporaryFolder();
  expect(openCards(home).find("forest")?.name).toBe("Forest");
  expect(openCards(home).howToGetMore).toContain("judgecall data update");
  expect([openRules(home), openRulings(home)]).toEqual([undefined, undefined]);
});

it.each([
  ["JSON Lines", jsonLines(...TWO)],
  ["an array", JSON.stringify(TWO, undefined, 2)],
  ["gzip", gzipSync(jsonLines(...TWO))],
  ["gzip twice", gzipSync(gzipSync(JSON.stringify(TWO)))],
  ["UTF-16", Buffer.from(`\ufeff${JSON.stringify(TWO)}`, "utf16le")],
  ["a page of the API", JSON.stringify({ object: "list", data: TWO })],
])("imports %s", async (_, content) => {
  const home = temporaryFolder();
  await importData(home, { cards: file(content) });
  expect(names(home)).toEqual(["Newt", "Éft"]);
  expect(openCards(home).find("EFT")?.type_line).toBe("Creature — Newt");
});

it("gives one object for a card under all its names, and suggests names", async () => {
  const cards = openCards(await homeWith(card("Newt // Eft", { card_faces: [{ name: "Newt" }, { name: "Eft" }] })));
  expect(cards.find("eft")).toBe(cards.find("Newt/Eft"));
  expect(cards.find("Nwet")).toBeUndefined();
  expect(cards.suggest("Nwet")).toEqual(["Newt"]);
  expect(cards.howToGetMore).toBeUndefined();
});

it("takes unknown fields and layouts, and keeps one printing of a card", async () => {
  const home = await homeWith(
    card("Newt", { layout: "hologram", glow: {}, power: 2, toughness: null, rarity: 7 }),
    card("Newt"),
  );
  expect([...openCards(home).all()]).toEqual([
    {
      name: "Newt",
      oracle_id: "id-Newt",
      layout: "hologram",
      type_line: "Creature — Newt",
      power: "2",
      legalities: { vintage: "legal" },
      new_words: { subtypes: [{ name: "Newt", of: "Creature" }], abilityWords: [] },
    },
  ]);
});

it("reads numbers written as text, and does not guess at a date", async () => {
  const newt = openCards(await homeWith(card("Newt", { cmc: "2.0", released_at: "01/02/2031" }))).find("Newt");
  expect([newt.cmc, newt.released_at]).toEqual([2, undefined]);
});

it("warns of a record that it leaves out", async () => {
  const [result] = await importData(temporaryFolder(), {
    cards: file(jsonLines(...TWO, card("Odd", { oracle_text: [] }))),
  });
  expect(result.summary.count).toBe(2);
  expect(result.warning).toMatch(/^input:3: .*"oracle_text"/);
});

it("imports rulings and rules without touching the cards", async () => {
  const home = await homeWith(...TWO);
  const rulings = file(jsonLines(ruling("Newt", "2030-01-01", "Later."), ruling("Newt", "2029-01-01", "Sooner.")));
  await importData(home, { rulings, rules: file(gzipSync(INVENTED_RULES)) });
  expect(
    Array.from(openCards(home).all(), (each) =>
      openRulings(home)
        .of(each)
        .map(({ comment }) => comment),
    ),
  ).toEqual([["Sooner.", "Later."], []]);
  expect(openRules(home)?.effective).toBe("2031-03-04");
});

describe("replacing data", () => {
  it.each([
    ["an empty file", "", /is empty/],
    ["an empty list", "[]", /holds no cards/],
    ["rulings", jsonLines(ruling("Newt", "2030-01-01", "No.")), /goes with --rulings/],
    ["MTGJSON", '{"meta":{},"data":{}}', /MTGJSON/],
    ["a cut gzip file", gzipSync(jsonLines(...TWO)).subarray(0, -4), /cut short/],
    ["a damaged gzip file", gzipSync(jsonLines(...TWO)).fill(7, 30, 40), /damaged|cut short/],
    [
      "Windows-1252",
      Buffer.from(JSON.stringify([TWO[1]]).replace("—", "-"), "latin1"),
      /input:1: this is not text in UTF-8/,
    ],
    ["UTF-16 without a mark", Buffer.from(JSON.stringify(TWO), "utf16le"), /input:1: this is not text in UTF-8/],
    ["a cut array", JSON.stringify(TWO).slice(0, -1), /cut short/],
  ])("keeps the old cards when given %s", async (_, content, message) => {
    const home = await homeWith(card("Old"));
    await expect(importData(home, { cards: file(content) })).rejects.toThrow(message);
    expect(names(home)).toEqual(["Old"]);
    expect(storedIn(home)).toEqual(["cards.store"]);
  });

  it("replaces nothing when a later file fails", async () => {
    const home = await homeWith(card("Old"));
    await expect(importData(home, { cards: file(jsonLines(...TWO)), rules: file("none") })).rejects.toThrow(UserError);
    expect(names(home)).toEqual(["Old"]);
  });

  it("leaves one whole import of several at once", async () => {
    const home = temporaryFolder();
    const lists = ["A", "B", "C"].map((letter) => Array.from({ length: 2000 }, (_, n) => `${letter}${n}`));
    await Promise.all(
      lists.map((list) => importData(home, { cards: file(jsonLines(...list.map((name) => card(name)))) })),
    );
    expect(lists).toContainEqual(names(home));
  });

  it("does not change what an earlier reader sees", async () => {
    const home = await homeWith(...TWO);
    const cards = openCards(home);
    cards.find("Newt");
    await importData(home, { cards: file(jsonLines(card("New"))) });
    expect(cards.find("Eft")?.name).toBe("Éft");
  });
});

describe("a damaged store", () => {
  it("is noticed whichever byte is changed or wherever it is cut, and an import mends it", async () => {
    const home = await homeWith(...TWO);
    const path = tablePath(home, "cards");
    const whole = readFileSync(path);
    for (let at = 0; at < whole.length; at++) {
      for (const bytes of [whole.subarray(0, at), Buffer.from(whole).fill("#", at, at + 1)]) {
        writeFileSync(path, bytes);
        expect(() => new Store(home).table("cards").verify(), `byte ${at}`).toThrow(/is damaged.*data import --cards/);
      }
    }
    await importData(home, { cards: file(jsonLines(...TWO)) });
    expect(names(home)).toHaveLength(2);
  });

  it("never yields a changed card, and loads another without reading it", async () => {
    const home = await homeWith(...TWO);
    const path = tablePath(home, "cards");
    writeFileSync(path, readFileSync(path, "utf8").replace("Creature", "Artifact"));
    expect(() => openCards(home).find("Newt")).toThrow(/is damaged/);
    expect(openCards(home).find("Eft")?.name).toBe("Éft");
  });

  it("is told apart from another version's", () => {
    const home = temporaryFolder();
    writeFileSync(tablePath(home, "cards"), "judgecall cards 999\n");
    expect(() => openCards(home).find("Newt")).toThrow(/a newer judgecall \(format 999/);
  });
});

describeShared("the real data", () => {
  it("is all there", () => {
    expect([...sharedCards().all()]).toHaveLength(34_254);
    expect(pool()).toHaveLength(31_190);
    expect(openRulings(sharedHome()).of(sharedCards().find("Scourge of the Throne")).length).toBeGreaterThan(0);
  });

  it("finds each card of the pool under its own name", () => {
    expect(
      pool()
        .filter(({ name, oracle_id }) => sharedCards().find(name)?.oracle_id !== oracle_id)
        .map(({ name }) => name),
    ).toEqual([]);
  });

  it("imports Scryfall's raw objects of every layout", async () => {
    const home = temporaryFolder();
    const [result] = await importData(home, {
      cards: file(readFileSync(sharedPath("data/samples/scryfall-cards.json"))),
    });
    expect([result.summary.count, result.warning]).toEqual([43, undefined]);
    const plains = openCards(home).find("Plains");
    expect(plains).toMatchObject({ name: "Plains", layout: "normal", oracle_id: expect.any(String) });
    expect(plains).not.toHaveProperty("card_faces");
  });
});
