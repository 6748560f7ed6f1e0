import { describe, expect, it } from "vitest";
import { pool, sharedCards } from "../../test/support/shared-data.ts";
import { warningsFor } from "./warnings.ts";

const causes = (type_line, mana_cost, oracle_text) =>
  warningsFor({ name: "Owl", type_line, mana_cost, oracle_text }).map(({ cause }) => cause);

describe("warnings for a designer", () => {
  it.each([
    ["Enchantment — Aura", "{W}", "Enchanted creature gets +1/+1.", ["no enchant ability"]],
    ["Enchantment — Aura", "{W}", "Enchant creature\nEnchanted creature gets +1/+1.", []],
    ["Instant", undefined, "Draw a card.", ["no mana cost"]],
    ["Instant", "{0}", "Draw a card.", []],
    ["Sorcery", undefined, "Suspend 4—{U}\nDraw a card.", []],
    ["Sorcery", undefined, "Draw a card.\nFlashback {U}", []],
    ["Sorcery", undefined, "Draw a card.\nMadness {U}", []],
    ["Land", undefined, "{T}: Add {C}.", []],
    ["Token Artifact", undefined, "{T}: Add {C}.", []],
    ["Instant", "{U}", "Put a flyng counter on target creature.", ["misspelt counter"]],
    ["Instant", "{U}", "Put a flying counter and a feather counter on target creature.", []],
    [
      "Enchantment — Aura",
      undefined,
      "~ enters with a sheild counter on it.",
      ["no enchant ability", "no mana cost", "misspelt counter"],
    ],
  ])("%s, %s: %s", (type, cost, text, expected) => expect(causes(type, cost, text)).toEqual(expected));

  it("names the counter that was meant", () => {
    const card = {
      name: "Owl",
      type_line: "Instant",
      mana_cost: "{U}",
      oracle_text: "Put a flyng counter on target creature.",
    };
    expect(warningsFor(card)[0].message).toContain('Did you mean a "flying" counter?');
  });

  it("asks no cost of a back face", () => expect(warningsFor(sharedCards().find("Delver of Secrets"))).toEqual([]));

  it("takes no real card's counter for a slip", () => {
    const texts = pool().flatMap((card) => (card.card_faces ?? [card]).map(({ oracle_text }) => oracle_text ?? ""));
    const names = new Set(texts.flatMap((text) => text.match(/\b[a-z]+(?= counters?\b)/g) ?? []));
    const slips = [...names].filter(
      (name) => causes("Instant", "{U}", `Put a ${name} counter on target land.`).length > 0,
    );
    expect(names.size).toBeGreaterThan(100);
    expect(slips).toEqual([]);
  });
});
