import { describe, expect, it } from "vitest";
import { cardList, closest, normalizeName } from "./names.ts";

it.each([
  ["Lim-Dûl’s Vault", " lim-dul's   VAULT "],
  ["Æther Vial", "Aether Vial"],
  ["Fire // Ice", "fire/ice"],
  ["Fire // Ice", "Fire /// Ice"],
  ["Kongming, “Sleeping Dragon”", 'Kongming,"Sleeping\u00a0Dragon"'],
  ["Séance", "Se\u0301ance\u200b"],
])("takes %s and %s for one name", (printed, typed) => {
  expect(normalizeName(typed)).toBe(normalizeName(printed));
});

describe("closest", () => {
  const words = ["life", "library", "Lightning Bolt", "Lightning Blast", "Beza, the Bounding Spring", "Urza's Saga"];

  it.each([
    ["lfie", ["life"]],
    ["Lightening Bolt", ["Lightning Bolt"]],
    ["beza", ["Beza, the Bounding Spring"]],
    ["Urzas Saga", ["Urza's Saga"]],
    ["Counterspell", []],
    ["", []],
  ])("answers %j with %j", (typed, meant) => {
    expect(closest(typed, words)).toEqual(meant);
  });

  it("gives no more than were asked for", () => {
    expect(closest("Lightning", words, 1)).toEqual(["Lightning Bolt"]);
  });
});

describe("a shared name", () => {
  const legalities = { vintage: "legal" };
  const real = { name: "Newt", legalities };
  const face = { name: "Newt // Eft", legalities, card_faces: [{ name: "Newt" }, { name: "Eft" }] };
  const joke = { name: "Newt", set_type: "funny" };
  const digital = { name: "Newt", digital: true };
  const playtest = { name: "Newt", promo_types: ["playtest"] };
  const token = { name: "Newt", layout: "token" };
  const art = { name: "Newt // Newt", layout: "art_series", card_faces: [{ name: "Newt" }, { name: "Newt" }] };

  it.each([
    ["a full name over a face", real, face],
    ["a real card's face over a joke card", face, joke],
    ["a real card over a digital one", real, digital],
    ["a real card over a playtest card", real, playtest],
    ["a real card in a joke set over a joke card", { ...real, set_type: "funny" }, joke],
    ["a joke card over a token", joke, token],
    ["a token over an art card", token, art],
  ])("goes to %s", (_, winner, loser) => {
    expect(cardList([winner, loser]).find("newt")).toBe(winner);
    expect(cardList([loser, winner]).find("newt")).toBe(winner);
  });

  it("leaves the token to be found with a suffix", () => {
    expect(cardList([real, token]).find("Newt Token")).toBe(token);
    expect(cardList([real]).find("Newt Token")).toBeUndefined();
  });
});
