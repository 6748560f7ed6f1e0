import { describe, expect, it } from "vitest";
import { canonical } from "../oracle/tree.ts";
import { compileCard } from "./compile.ts";

const compile = (oracle_text) => compileCard({ name: "Test Card", type_line: "Creature — Elf", oracle_text });

describe("wordings whose nearest reading would be wrong", () => {
  it.each([
    [
      "Whenever an opponent puts one or more counters on a creature, put the same number and kind of counters on ~.",
      "Whenever a creature dies, put the same number and kind of counters on ~.",
    ],
    [
      "{T}: Return target creature card from your graveyard to the battlefield. When that creature enters, draw a card.",
      "{T}: Return target creature card from your graveyard to the battlefield. When that creature dies, draw a card.",
    ],
    [
      "{T}: Tap target creature with greater power.",
      "{T}: Tap target creature with power greater than the number of counters on it.",
    ],
    [
      "When ~ dies, you may pay {X}. If you do, destroy target creature with mana value X.",
      "When ~ dies, you may pay {X}. When you do, destroy target creature with mana value X.",
    ],
    [
      "{T}: You gain life equal to the number of cards in an opponent's hand.",
      "{T}: You gain life equal to the number of cards in target opponent's hand.",
    ],
    [
      "{T}: Look at the top five cards of your library. You may reveal a land card from among them, then put the rest on the bottom of your library in a random order.",
      "{T}: Look at the top five cards of your library. You may reveal a land card from among them. Put the rest on the bottom of your library in a random order.",
    ],
  ])("refuses %s", (refused, accepted) => {
    expect(compile(refused).ok).toBe(false);
    expect(compile(accepted).ok).toBe(true);
  });

  it.each([
    [
      "{T}: Prevent all damage target creature would deal this turn. Tap another target creature.",
      { kind: "not", of: { kind: "is", of: { kind: "target", slot: 0 } } },
    ],
    [
      "{T}: ~ deals 1 damage to target creature. If you control an Elf, it deals 2 damage divided as you choose among any number of targets.",
      { kind: "dealShares", source: { kind: "self" }, to: { kind: "target", slot: 1 } },
    ],
    [
      "If another artifact would deal combat damage to equipped creature, it deals double that damage to equipped creature instead.",
      { kind: "not", of: { kind: "is", of: { kind: "attached" } } },
    ],
    [
      "When a spell or ability an opponent controls causes you to discard ~, it deals 4 damage to any target.",
      { kind: "dealDamage", source: { kind: "self" }, amount: 4, to: { kind: "target", slot: 0 } },
    ],
  ])("reads %s", (text, part) => expect(canonical(compile(text).card)).toContain(canonical(part)));
});
