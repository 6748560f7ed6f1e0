import { expect, it } from "vitest";
import { compileCard } from "../../src/compile/compile.ts";
import { pack } from "../../src/game/packed.ts";
import { describeShared, pool } from "../support/shared.ts";

describeShared("a card as a saved game holds it", () => {
  it("compiles to the same card, in every layout", () => {
    const layouts = new Set(pool().map(({ layout }) => layout));
    const cards = [...layouts].flatMap((layout) =>
      pool()
        .filter((card) => card.layout === layout)
        .slice(0, 25),
    );
    const saved = pack({ format: "duel", seats: [{ name: "Ann", main: cards.map((card) => ({ card, count: 1 })) }] });
    const faces = (card) => compileCard(card).card?.faces;
    expect(saved.cards.map(faces)).toEqual(cards.map(faces));
  });
});
