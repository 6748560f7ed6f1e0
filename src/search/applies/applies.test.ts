import { describe, expect, it } from "vitest";
import { compileCard } from "../../compile/compile.ts";
import { rulesThatApply } from "./applies.ts";

const card = (oracle_text, type_line = "Creature — Newt", more = {}) => ({
  name: "Pond Warden",
  mana_cost: "{2}{G}",
  type_line,
  oracle_text,
  ...(type_line.includes("Creature") ? { power: "2", toughness: "2" } : {}),
  ...more,
});
const numbers = (printed) => rulesThatApply(printed).map(({ number }) => number);
const because = (printed, rule) => rulesThatApply(printed).find(({ number }) => number === rule)?.because;
const split = (list) => list.split(" ").filter(Boolean);

describe("the rules of a supported card", () => {
  // Each row has a rule that the same words would suggest, and that does not apply.
  it.each([
    ["When this creature enters, if you control a Frog, draw a card.", "Creature", "603.4 603.6a", "608.2c"],
    ["When this creature enters, draw a card if you control a Frog.", "Creature", "608.2c", "603.4"],
    ["When this creature enters, you may pay {1}. If you do, draw a card.", "Creature", "118.12 603.5", "603.4 608.2c"],
    ["{Q}: Add {G}.", "Creature", "107.6 605.1a 302.6", "107.5 106.12"],
    ["{T}: Add {G}.", "Artifact", "107.5 106.12 605.1a", "107.6 302.6 106.5"],
    ["{T}: Target player adds {G}.", "Artifact", "605.5a 115.1c", "605.1a 106.12"],
    ["Add {G}{G}.", "Instant", "605.5b 106.4", "605.1a"],
    ["Whenever you tap a Forest for mana, add an additional {G}.", "Enchantment", "106.12a 605.1b", "106.12b 107.5"],
    ["Whenever you tap a Forest for mana, you gain 1 life.", "Enchantment", "106.12a", "605.1b"],
    ["Create a Treasure token.", "Sorcery", "111.10a 701.7a", "107.5 605.1a 701.21a 111.3"],
    ["Counter target spell.", "Instant", "701.6a 115.1a", "122.1"],
    ["Put a stun counter on target creature.", "Instant", "122.1d", "701.6a 122.1a"],
    ["Destroy target creature with flying.", "Instant", "701.8a", "702.9a 702.9b"],
    ["Target creature gains flying until end of turn.", "Instant", "702.9b 613.1f 514.2", "613.4c"],
    ["Creatures you control have lifelink.", "Enchantment", "613.1f 611.3a", "611.2c 119.3"],
    ["Creatures you control get +1/+1 until end of turn.", "Instant", "611.2c 613.4c", "611.3a 122.1a"],
    ["Target creature has base power and toughness 0/1 until end of turn.", "Instant", "613.4b", "613.4a 613.4c"],
    ["This creature enters tapped.", "Creature", "614.1d 614.12", "603.6a 614.1c 701.26a"],
    ["Draw a card. If you control a Frog, draw two cards instead.", "Sorcery", "614.15", "614.1a 121.6"],
    ["If you would draw a card, draw two cards instead.", "Enchantment", "614.1a 121.6", "614.15 608.2c"],
    ["Whenever you attack, draw a card.", "Enchantment", "508.3d", "508.3a 121.5"],
    ["Whenever this creature becomes blocked by a creature, draw a card.", "Creature", "509.3d", "509.3c"],
    ["Search your library for a card, put it into your hand, then shuffle.", "Sorcery", "701.23d", "701.23b"],
    [
      "Search your library for a Forest card, put it onto the battlefield, then shuffle.",
      "Sorcery",
      "701.23b 305.4",
      "701.23d",
    ],
    ["Return target permanent card from your graveyard to the battlefield.", "Sorcery", "110.2a", "305.4 115.4"],
    [
      "{1}: Choose a color. This creature gains protection from the chosen color until end of turn.",
      "Creature",
      "105.4 702.16b",
      "607.2d 201.5a",
    ],
    [
      "As this creature enters, choose a color.\nThis creature has protection from the chosen color.",
      "Creature",
      "607.2d 614.12a",
      "603.6a",
    ],
    [
      "You may exert this creature as it attacks. When you do, it gets +1/+1 until end of turn.",
      "Creature",
      "508.1g 603.12",
      "611.3a",
    ],
    [
      "Choose one. If you control a Frog, choose one or more instead.\n• Draw a card.\n• Scry 1.",
      "Sorcery",
      "700.2a",
      "608.2c 614.15",
    ],
    ["Hexproof from black", "Creature", "702.11d", "702.11b"],
    ["You have hexproof.", "Enchantment", "702.11c", "702.11b"],
    ["Islandcycling {2}", "Creature", "702.29e", "702.29a"],
    ["Gift a card\nYou gain 2 life.", "Instant", "702.174e", "603.4 603.6a"],
    ["Gift a card", "Creature", "702.174e 603.4 603.6a", "702.174d"],
    ["Ascend\nDraw a card.", "Sorcery", "702.131a", "702.131b"],
    ["Kicker {1}", "Creature", "702.33a 118.8", "118.9"],
    ["Draw a card.\nFlashback {3}", "Sorcery", "702.34a 118.9", "118.8 701.13a"],
    ["Learn Their Ways — When this creature enters, draw a card.", "Creature", "121.1", "701.48a 207.2c"],
    ["Landfall — Whenever a land you control enters, you gain 1 life.", "Creature", "207.2c 603.6a", "119.9"],
    ["Draw a card. (It costs no {T} or {Q}, and has no flying.)", "Sorcery", "121.1", "107.5 107.6 702.9a"],
  ])("%j on a %s", (text, type, shown, hidden) => {
    const printed = card(text, type);
    expect(compileCard(printed).ok).toBe(true);
    const found = numbers(printed);
    expect(found).toEqual(expect.arrayContaining(split(shown)));
    expect(found.filter((number) => split(hidden).includes(number))).toEqual([]);
  });

  it("passes X to entering only from the spell's own cost", () => {
    const withX = (text) => numbers(card(text, "Creature", { mana_cost: "{X}{G}" }));
    expect(withX("When this creature enters, you gain X life.")).toContain("107.3m");
    expect(withX("When this creature enters, you gain 2 life.")).not.toContain("107.3m");
    const paying = numbers(card("When this creature enters, you may pay {X}. If you do, you gain X life."));
    expect(paying).toContain("107.3f");
    expect(paying).not.toContain("107.3m");
  });

  it("has only its type's rule if it has no text", () => {
    expect(numbers(card(""))).toEqual(["302.1"]);
  });

  it("puts the rule of the fewest cards first", () => {
    const found = numbers(card("Flying\nWhen this creature enters, draw a card.\nDethrone"));
    expect(found[0]).toBe("702.105a");
    expect(found.indexOf("702.9b")).toBeLessThan(found.indexOf("603.1"));
    expect(found.at(-1)).toBe("302.1");
    expect(numbers(card("Protection from red")).slice(0, 3)).toEqual(["702.16a", "702.16b", "702.16c"]);
  });
});

describe("the words behind a rule", () => {
  it("are the printed ones, past reminder text and with their own quotes", () => {
    const printed = card("Reach (It blocks  things (tall ones).)\nWhen this creature dies, if it’s your turn, scry 1.");
    expect(because(printed, "603.4")).toBe("if it’s your turn");
    expect(because(printed, "701.22a")).toBe("scry 1");
  });

  it("are not cut at a comma of the name or of a list", () => {
    const printed = card(
      "When Eft, the Damp enters, destroy target artifact, creature, or land.",
      "Legendary Creature",
      {
        name: "Eft, the Damp",
      },
    );
    expect(because(printed, "603.6a")).toBe("When Eft, the Damp enters");
    expect(because(printed, "701.8a")).toBe("destroy target artifact, creature, or land");
  });

  it("are those that say it, before a keyword that implies it", () => {
    expect(because(card("Undying\nWhenever this creature attacks, if it's your turn, scry 1."), "603.4")).toBe(
      "if it's your turn",
    );
  });

  it("are those of the node, where an earlier clause has the same verb", () => {
    const printed = card("Whenever this creature deals damage to a player, it deals 1 damage to you.");
    expect(because(printed, "120.2b")).toBe("it deals 1 damage to you");
  });

  it("name their face", () => {
    const faces = [card("Scry 1.", "Instant", { name: "Ebb" }), card("Draw a card.", "Instant", { name: "Flow" })];
    const rules = rulesThatApply({ name: "Ebb // Flow", layout: "split", card_faces: faces });
    expect(rules.find(({ number }) => number === "121.1").places).toEqual([
      { face: 1, field: "oracle_text", start: 0, end: 11 },
    ]);
    expect(rules.map(({ number }) => number)).toContain("709.3");
  });
});

describe("the rules of an unsupported card", () => {
  it("come from the lines that compile, and from keywords, types and symbols", () => {
    const text = "When this creature dies, scry 1.\n{Q}: Juggle target creature. It gains trample.\nWard—Sing a song.";
    const printed = card(text, "Legendary Creature", { mana_cost: "{G/P}" });
    expect(compileCard(printed).ok).toBe(false);
    const found = numbers(printed);
    expect(found).toEqual(expect.arrayContaining(split("700.4 701.22a 107.6 702.19b 702.21a 704.5j 107.4f")));
    expect(found).not.toContain("115.1c");
  });

  it.each([
    "Storm, Damp Eft juggles.",
    "Echo 7 juggles each turn.",
    "Champion of Ponds juggles.",
    "Equip abilities juggle.",
    "Juggle it if it has flying.",
    "Reach — Juggle.",
  ])("are not guessed from %j", (text) => {
    expect(numbers(card(text))).toEqual(["302.1"]);
  });

  it.each([
    ["Juggle a card. It gains suspend.", "702.62a 702.62b 702.62d"],
    ["Juggle a creature. That creature gains haste.", "702.10a 702.10b 702.10c"],
    ["Juggle it, except it has vanishing 3.", "702.63a"],
    ["You may have Storm, Damp Eft juggle.", ""],
  ])("include a keyword that is given in %j", (text, rules) => {
    expect(numbers(card(text)).sort()).toEqual(["302.1", ...split(rules)]);
  });

  it("are none for a card that has nothing", () => {
    expect(rulesThatApply({ name: "" })).toEqual([]);
    expect(rulesThatApply({ name: "x", card_faces: [] })).toEqual([]);
  });
});
