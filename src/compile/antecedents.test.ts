import { describe, expect, it } from "vitest";
import { canonical } from "../oracle/tree.ts";
import { compileCard } from "./compile.ts";

const compile = (oracle_text, type_line) => compileCard({ name: "Test Card", type_line, oracle_text });
const otherThan = (of) => canonical({ kind: "not", of: { kind: "is", of } });

describe("what a word points back at", () => {
  it.each([
    [
      "Whenever you cast a noncreature spell, exile another target permanent.",
      "Creature — Elf",
      otherThan({ kind: "self" }),
    ],
    [
      "Enchant creature\nAt the beginning of the upkeep of enchanted creature's controller, that player sacrifices another creature.",
      "Enchantment — Aura",
      otherThan({ kind: "recall", name: "object" }),
    ],
  ])("%s", (text, type, part) => expect(canonical(compile(text, type).card)).toContain(part));

  it("copies the same creature twice, and not the first token", () => {
    const text =
      "Choose target creature. Create a token that's a copy of that creature. Each opponent creates a token that's a copy of that creature.";
    const result = compile(text, "Sorcery");
    expect(result.ok).toBe(true);
    expect(canonical(result.card)).not.toContain("recall");
  });

  it.each([
    "Return target creature card from your graveyard to your hand.\nIf you control an Elf, that creature enters with two additional +1/+1 counters on it.",
    "Draw a card, then discard a card. If you control an Elf, instead draw three cards.",
  ])("refuses %s", (text) => expect(compile(text, "Sorcery").ok).toBe(false));
});
