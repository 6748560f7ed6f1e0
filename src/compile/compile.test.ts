import { describe, expect, it } from "vitest";
import { count, rule, t } from "../oracle/index.ts";
import { canonical } from "../oracle/tree.ts";
import { compileCard, compileWith } from "./compile.ts";
import { languageOf } from "./language.ts";
import * as mechanics from "./mechanics.ts";

const compile = (oracle_text, type_line = "Creature — Elf", more = {}) =>
  compileCard({ name: "Test Card", type_line, oracle_text, ...more });

function abilities(...args) {
  const result = compile(...args);
  if (!result.ok) throw new Error(JSON.stringify(result.refusals));
  return result.card.faces[0].abilities;
}
const spell = (text, more = {}) => abilities(text, "Sorcery", more)[0].body;
const refusal = (...args) => compile(...args).refusals?.[0];
const slot = (index) => ({ kind: "target", slot: index });
const holds = (tree, part) => expect(canonical(tree)).toContain(canonical(part));
const lacks = (tree, part) => expect(canonical(tree)).not.toContain(canonical(part));

describe("older wordings", () => {
  it.each([
    ["When Test Card enters the battlefield, draw a card.", "When this creature enters, draw a card."],
    ["CARDNAME gets +1/+1 as long as you control an Elf.", "~ gets +1/+1 as long as you control an Elf."],
    ["{T}: Add {G} to your mana pool.", "{T}: Add {G}."],
    [
      "{T}: Destroy target creature with converted mana cost 2 or less.",
      "{T}: Destroy target creature with mana value 2 or less.",
    ],
    ["{T}: Target player discards his or her hand.", "{T}: Target player discards their hand."],
    [
      "{1}: Draw a card. Activate this ability only any time you could cast a sorcery.",
      "{1}: Draw a card. Activate only as a sorcery.",
    ],
    [
      "Whenever a creature enters the battlefield under your control, you gain 1 life.",
      "Whenever a creature you control enters, you gain 1 life.",
    ],
    [
      "Landfall - Whenever a land you control enters, you gain 1 life.",
      "Whenever a land you control enters, you gain 1 life.",
    ],
  ])("%s", (old, current) => expect(canonical(abilities(old))).toBe(canonical(abilities(current))));
});

describe("readings", () => {
  it("shares a trailing duration, and has one slot for one subject", () => {
    const { targets, effect } = spell("Target creature gets +1/+1 and gains haste until end of turn.");
    expect(targets).toHaveLength(1);
    expect(effect).toMatchObject({
      kind: "continuous",
      duration: { lasts: "this turn" },
      effects: [{ changes: [{}, {}] }],
    });
  });

  it("gives a verb to the subject that it agrees with", () => {
    expect(spell("Target player draws a card and loses 1 life.").effect.kind).toBe("by");
    expect(spell("Target player draws a card, then draw a card.").effect.kind).toBe("sequence");
  });

  it("keeps an intervening if apart from one in the effect", () => {
    expect(abilities("When ~ enters, if you control a Forest, draw a card.")[0]).toHaveProperty("interveningIf");
    expect(abilities("When ~ enters, draw a card if you control a Forest.")[0]).not.toHaveProperty("interveningIf");
  });

  it("gives a keyword only to the creature of a list", () => {
    const { filter } = spell("Destroy target artifact or creature with flying.").targets[0];
    holds(filter, {
      kind: "and",
      of: [
        { kind: "type", type: "Creature" },
        { kind: "keyword", keyword: "flying" },
      ],
    });
  });

  it("refuses rival meanings, and shows them", () => {
    const rivals = [1, 2].map((n) => rule(count, t`several`, () => n));
    const language = languageOf([...Object.values(mechanics), rivals]);
    const { refusals } = compileWith(
      { name: "Test Card", type_line: "Sorcery", oracle_text: "Draw several cards." },
      language,
    );
    expect(refusals).toMatchObject([{ cause: "ambiguous", readings: [[{}], [{}]] }]);
  });

  it("points at the words that it cannot read", () => {
    expect(refusal("Flying\nWhen ~ enters, draw a sandwich.")).toMatchObject({ cause: "unread", words: "sandwich" });
  });

  it("does not take a keyword with a dash for a flavour word", () => {
    const boast = compile("Boast — {1}: Draw a card.");
    expect(boast.ok && canonical(boast.card.faces[0].abilities)).not.toBe(canonical(abilities("{1}: Draw a card.")));
  });

  it("refuses a star that nothing defines", () => {
    expect(refusal("Flying", "Creature", { power: "*", toughness: "1" }).cause).toBe("frame");
  });
});

describe("binding", () => {
  it("numbers targets in the order written, across paragraphs", () => {
    const { targets, effect } = spell("Tap target land.\nUntap another target land. It gains haste.");
    holds(targets[1], { kind: "not", of: { kind: "is", of: slot(0) } });
    holds(effect.effects[2], slot(1));
  });

  it("keeps the subject of a repeated verb", () => {
    const { effect } = spell(
      "~ deals 2 damage to target creature. If you control an Elf, it deals 4 damage to that creature instead.",
    );
    holds(effect.ifSo, { kind: "self" });
  });

  it("never binds an object to its own verb's subject", () => {
    holds(abilities("Whenever another creature enters, ~ deals 1 damage to it.")[0].body, {
      kind: "recall",
      name: "object",
    });
  });

  it("finds the player of a permanent that an opponent controls", () => {
    holds(spell("Destroy target creature an opponent controls. That player loses 2 life."), {
      kind: "controllerOf",
      of: slot(0),
    });
  });

  it("lets an effect speak of its cost", () => {
    const [ability] = abilities("Sacrifice a creature: You gain life equal to the sacrificed creature's power.");
    holds(ability.body, { kind: "recall", name: ability.cost[0].effect.name });
  });

  it("carries an outer target into a reflexive trigger", () => {
    const { effect } = spell(
      "Tap target creature. You may pay {1}. When you do, that creature deals 1 damage to target player.",
    );
    holds(effect.effects[0], { kind: "bind", name: "carried it2", of: slot(0) });
  });

  it("puts a sentence under the condition that introduced its subject", () => {
    const { effect } = spell("If you control an Elf, untap target creature. It gains haste until end of turn.");
    expect(effect).toMatchObject({ kind: "if", ifSo: { kind: "sequence" } });
  });

  it("asks twice about one thing", () => {
    const { effect } = spell(
      "Exile target card from a graveyard. If it was a creature card, create a Food token. If it was a land card, draw a card.",
    );
    expect(effect.effects[2].condition.subject).toEqual(slot(0));
  });

  it("works an X out once for several instructions", () => {
    const { effect } = spell("You draw X cards and you lose X life, where X is the number of cards in your hand.");
    expect(effect.effects[0].kind).toBe("define");
    lacks(effect, { kind: "x" });
  });

  it.each([
    ["Destroy it."],
    ["That player draws a card."],
    ["Draw X cards."],
    ["Destroy target land. That creature's controller loses 1 life."],
    ["Choose one —\n• Tap target creature.\n• Untap it."],
    ["Each opponent loses 1 life. That player draws a card."],
    ["Exile ~. You gain that much life."],
    ["Destroy all lands. For each land destroyed this way, its controller mills a card. Those players shuffle."],
  ])("refuses %s", (text) => expect(refusal(text, "Sorcery").cause).toBe("unbound"));

  it("refuses one target where there would be one for each time", () => {
    expect(compile("When ~ enters, for each charge counter on it, tap target creature.").ok).toBe(false);
  });

  it.each([
    [
      "Exile target card from a graveyard. If it was a creature card, draw a card. If it was a land card, scry 1. Otherwise, you gain 3 life.",
    ],
  ])("does not guess how far back this reaches: %s", (text) => expect(compile(text, "Sorcery").ok).toBe(false));

  it("accepts an X that the mana cost announces, but not in another ability", () => {
    holds(spell("Draw X cards.", { mana_cost: "{X}{U}" }), { kind: "x" });
    expect(refusal("{T}: Draw X cards.", "Creature", { mana_cost: "{X}{U}" }).cause).toBe("unbound");
  });
});

describe("zones", () => {
  it.each([
    ["{1}: Return ~ from your graveyard to your hand.", ["graveyard"]],
    ["At the beginning of your upkeep, if ~ is in your graveyard, you gain 1 life.", ["graveyard"]],
    ["When ~ dies, return it to its owner's hand.", undefined],
  ])("%s", (text, zones) => expect(abilities(text)[0].zones).toEqual(zones));
});

it("takes no keyword that only waits to enter for an instant's or sorcery's", () => {
  expect(compile("Fabricate 1").ok).toBe(true);
  expect(compile("Fabricate 1", "Sorcery").ok).toBe(false);
  expect(compile("Cascade", "Sorcery").ok).toBe(true);
});
