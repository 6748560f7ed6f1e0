import { expect, it } from "vitest";
import type { PrintedCard } from "../src/cards/printed.ts";
import { compileCard } from "../src/compile/compile.ts";
import { plainText } from "../src/oracle/tokens.ts";
import { describeShared, pool } from "./support/shared.ts";

const WORDING = /could produce|\{Q\}|dethrone|\btap(s|ped)?\b[^.]* for (two or more )?(mana|\{[WUBRGC]\})/i;
const MOST_EXCEPTIONS = 15;

/** The cards with that wording that are refused, each with the other mechanic that it waits for. */
const EXCEPTIONS: Readonly<Record<string, string>> = {
  "Chaos Moon": "a counted number's parity, and a delayed ability that shares a duration with a continuous effect",
};

function textOf(card: PrintedCard): string {
  return (card.card_faces ?? [card]).map((face) => plainText(face.oracle_text ?? "")).join("\n");
}

describeShared("cards that could produce, tap for mana, untap as a cost or dethrone", () => {
  it("are all supported, bar the named exceptions", () => {
    const cards = pool().filter((card) => WORDING.test(textOf(card)));
    expect(cards.length).toBeGreaterThan(100);
    const refused = cards.filter((card) => !compileCard(card).ok).map((card) => card.name);
    expect(refused.toSorted()).toEqual(Object.keys(EXCEPTIONS).toSorted());
    expect(refused.length).toBeLessThanOrEqual(MOST_EXCEPTIONS);
  });
});
