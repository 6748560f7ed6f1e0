import { describe, expect, it } from "vitest";
import { cardList } from "../cards/names.ts";
import { faultsOf } from "./check-draft.ts";
import { complete, pieceToComplete } from "./complete.ts";
import { cardOf } from "./draft.ts";
import { makePieces } from "./make-pieces.ts";
import { cardsPiece, namesakeKey, rulingsPiece } from "./pieces.ts";

const card = (name, fields = {}) => ({ name, oracle_id: name, type_line: "Creature — Newt", ...fields });
const pieces = makePieces(
  {
    cards: cardList([
      card("Pond Newt", { edhrec_rank: 9 }),
      card("Pond Newts' King", { edhrec_rank: 1 }),
      card("King of the Pond", { edhrec_rank: 2 }),
      card("Æther Éft"),
      card("A Newt"),
      card("A Newt", { oracle_id: "token", layout: "token" }),
      card("Wet // Dry", { layout: "split", card_faces: [{ name: "Wet" }, { name: "Dry" }] }),
    ]),
    rules: () => undefined,
    rulings: ({ name }) => (name === "Pond Newt" ? [{ comment: "It obeys King of the Pond. Nobody Else does." }] : []),
  },
  3,
);

describe("the pieces", () => {
  it.each([
    ["pond", ["Pond Newts' King", "Pond Newt", "King of the Pond"]],
    ["POND NEWT", ["Pond Newt", "Pond Newts' King"]],
    ["newts’ k", ["Pond Newts' King"]],
    ["the po", ["King of the Pond"]],
    ["aether ef", ["Æther Éft"]],
    ["a ne", ["A Newt"]],
    ["dr", ["Dry"]],
    ["zz", []],
  ])("complete %j from one piece", (typed, names) => {
    expect(complete(typed, pieces.get(pieceToComplete(typed))())).toEqual(names);
  });

  it("hold a card under each of its names", () => {
    for (const name of ["dry", "wet // dry"]) {
      expect(new Map(pieces.get(cardsPiece(name, 3))()).get(name).name).toBe("Wet // Dry");
    }
  });

  it("hold a card whose name finds another under its id", () => {
    expect(new Map(pieces.get(cardsPiece(namesakeKey("token"), 3))()).get(namesakeKey("token")).layout).toBe("token");
  });

  it("say which phrases of a ruling are worth looking up", () => {
    expect(pieces.get(rulingsPiece("Pond Newt", 3))()).toEqual([
      ["Pond Newt", expect.anything(), ["King of the Pond"]],
    ]);
  });
});

describe("a typed card", () => {
  it.each([
    ["2rg", "{2}{R}{G}"],
    ["10 W/U g/p", "{10}{W/U}{G/P}"],
    [" {x} {r} ", "{X}{R}"],
    ["{2}R", "{2}R"],
  ])("reads the cost %j", (mana_cost, read) => {
    expect(cardOf({ mana_cost }).mana_cost).toBe(read);
  });

  it.each([
    "Creature - Assembly-Worker",
    "Creature-Assembly-Worker",
    " Creature–Assembly-Worker",
    "Creature  -- Assembly-Worker",
  ])("reads the type line %j", (type_line) => {
    expect(cardOf({ type_line }).type_line).toBe("Creature — Assembly-Worker");
  });

  it("drops the numbers that its types do not have", () => {
    expect(cardOf({ type_line: "Instant", power: "2", loyalty: "3" })).not.toHaveProperty("power");
  });

  const unread = (draft) => {
    const typed = cardOf({ type_line: "Creature - Newt", power: "1", toughness: "1", ...draft });
    return faultsOf(typed).map(({ field, start, end }) => [field, (typed[field] ?? "").slice(start, end)]);
  };

  it("has its faults placed in the text as it was typed", () => {
    expect(unread({ oracle_text: "Flying (It’s aloft.)\n~ can’t block." })).toEqual([]);
    expect(unread({ oracle_text: "Flying (It can wobble.)\n\n~ can’t  wobble the pond." })).toEqual([
      ["oracle_text", "wobble the pond"],
    ]);
    expect(unread({ mana_cost: "{Q}", type_line: "Creeture", oracle_text: "" }).sort()).toEqual([
      ["mana_cost", "{Q}"],
      ["type_line", "Creeture"],
    ]);
    expect(unread({ power: "two", toughness: " " })).toEqual([
      ["power", "two"],
      ["toughness", ""],
    ]);
  });
});
