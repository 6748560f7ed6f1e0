import { expect, it } from "vitest";
import { describeShared, sharedCards } from "../../test/support/shared.ts";
import { compileCard } from "../compile/compile.ts";
import type { PrintedCard } from "./printed.ts";
import { starterCards } from "./starter.ts";

/** A card's IR without its wording, which differs between `~` and the Oracle text. */
function meaning(printed: PrintedCard | undefined): unknown {
  const compiled = printed && compileCard(printed);
  if (!compiled?.ok) return compiled?.refusals;
  return JSON.parse(JSON.stringify(compiled.card, (key, value) => (key === "text" ? undefined : value)));
}

it("the starter set has at most 150 cards, all supported", () => {
  expect(starterCards.length).toBeLessThanOrEqual(150);
  expect(starterCards.filter((card) => !compileCard(card).ok).map(({ name }) => name)).toEqual([]);
});

describeShared("each card of the starter set", () => {
  it.each(starterCards)("$name compiles to the same IR as the real card", (card) => {
    expect(meaning(card)).toEqual(meaning(sharedCards().find(card.name)));
  });
});
