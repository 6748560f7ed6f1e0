import { describe, expect, it } from "vitest";
import { compileCard } from "../src/compile/compile.ts";
import { contestsOf } from "./support/contests.ts";
import { sharedCards } from "./support/shared-data.ts";

const custom = (type_line, oracle_text) => ({
  name: "Test Card",
  type_line,
  oracle_text,
  ...(type_line === "Creature" && { power: "1", toughness: "1" }),
});
const meaning = (card, words) => contestsOf(card)?.find(({ line }) => line.includes(words))?.chosen;

describe("a pronoun with several candidates", () => {
  it.each([
    ["Jilt", "[it] deals", "self"],
    ["Orim's Thunder", "[it] deals", "self"],
    ["Bite Down on Crime", "[It] deals", "Target creature you control"],
    ["Bloodcrazed Socialite", "[it] gets", "self"],
    ["Profane Procession", "transform [it]", "self"],
    ["Devouring Rage", "[that creature] gets", "Target creature"],
    ["Vampiric Embrace", "on [that creature]", "attached"],
    ["Burn Together", "sacrifice [it]", "Target creature you control"],
    ["Guard Dogs", "if [it] shares", "target creature"],
    ["Mirrorweave", "[other creature]", "target nonlegendary creature"],
    ["Vampirism", "[Other creatures you control]", "attached"],
    ["Crown of the Ages", "[another creature]", "hostOf target Aura attached to a creature"],
    ["Frost Titan", "[It] doesn't untap", "target permanent"],
    ["Kellan Joins Up", "[it] becomes plotted", "a nonland card with mana value 3 or less from your hand"],
  ])("%s: %s is %s", (name, words, chosen) => expect(meaning(sharedCards().find(name), words)).toBe(chosen));

  it.each([
    [
      "Creature",
      "Whenever this creature attacks, you may discard a card. If you do, it gains flying until end of turn.",
      "[it]",
      "self",
    ],
    ["Creature", "Whenever this creature attacks, destroy target artifact. Put a +1/+1 counter on it.", "[it]", "self"],
    [
      "Creature",
      "Whenever this creature attacks, exile target creature, then return it to the battlefield. Tap it.",
      "Tap [it]",
      "target creature",
    ],
    [
      "Instant",
      "Kicker {1}\nTap target creature. If this spell was kicked, it deals 1 damage to each player.",
      "[it]",
      "self",
    ],
    [
      "Instant",
      "Kicker {1}\nTap target creature. If this spell was kicked, it deals damage equal to its power to each player.",
      "[it]",
      "target creature",
    ],
    [
      "Creature",
      "Sacrifice another creature: Tap target creature. If it was a Hero, scry 1.",
      "[it]",
      "another creature",
    ],
    [
      "Creature",
      "Sacrifice another creature: Destroy target creature. If it was a Hero, scry 1.",
      "[it]",
      "target creature",
    ],
    [
      "Creature",
      "Discard a card: This creature gets +1/+1 until end of turn. You may cast it this turn.",
      "[it]",
      "a card",
    ],
    [
      "Artifact",
      "Tap an untapped creature you control: Untap this artifact. It explores.",
      "[It]",
      "an untapped creature you control",
    ],
    ["Enchantment", "{1}: Each other creature deals 1 damage to target creature.", "[other", "target creature"],
  ])("on a %s, %s", (type, text, words, chosen) => expect(meaning(custom(type, text), words)).toBe(chosen));

  it.each([
    ["Sorcery", "Target creature fights another target creature. Tap it."],
    ["Sorcery", "Target creature fights another target creature. That creature gains haste until end of turn."],
    ["Sorcery", "Destroy all other creatures."],
    ["Sorcery", "Exile all cards from an opponent's graveyard."],
    ["Sorcery", "Exile all cards from a graveyard."],
    ["Sorcery", "Destroy target creature that shares a color with each creature you control."],
    ["Sorcery", "If your life total is greater than each opponent's life total, draw a card."],
    ["Sorcery", "Destroy up to one target creature each opponent controls."],
    ["Sorcery", "If each opponent's life total is 10 or less, draw a card."],
    ["Creature", "Whenever a creature you control deals damage to a creature, tap that creature."],
    ["Sorcery", "Destroy target creature. If this spell was cast from a graveyard, exile it."],
    ["Creature", "{T}: Each other creature becomes a copy of target creature until end of turn."],
    [
      "Creature",
      "Whenever this creature attacks, you may tap an untapped creature you control. If you do, it gets +1/+1 until end of turn.",
    ],
    [
      "Creature",
      "Whenever this creature attacks, you may sacrifice an artifact. If you do, it deals 1 damage to each opponent.",
    ],
  ])("refuses a %s with %s", (type, text) =>
    expect(compileCard(custom(type, text)).refusals).toMatchObject([{ cause: "unbound" }]),
  );
});
