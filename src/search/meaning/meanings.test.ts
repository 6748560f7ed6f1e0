import { expect, it } from "vitest";
import { cardFacts } from "./facts.ts";

function factsOf(type_line: string, oracle_text: string) {
  const size = type_line === "Creature" ? { power: "1", toughness: "1" } : {};
  return cardFacts({ name: "Newt", mana_cost: "{1}", type_line, oracle_text, ...size });
}

// biome-ignore format: one card a line
it.each([
  ["Instant", "Target player draws two cards.", "does:draw"],
  ["Creature", "Cycling {2}", "cost:discard cost:mana does:draw"],
  ["Creature", "Whenever you draw a card, you gain 1 life.", "does:gain-life trigger:draw"],
  ["Enchantment", "If you would draw a card, draw two cards instead.", "does:draw replaces:draw"],
  ["Enchantment", "Players can't draw cards.", ""],
  ["Instant", "Investigate.", "does:investigate does:token"],
  ["Instant", "Create a Treasure token.", "does:token"],
  ["Instant", "Destroy target artifact. It can't be regenerated.", "does:destroy"],
  ["Creature", "Indestructible", ""],
  ["Creature", "Flying, ward {2}, protection from red", ""],
  ["Instant", "Counter target spell unless its controller pays {3}.", "does:counter"],
  ["Creature", "At the beginning of your upkeep, sacrifice ~ unless you pay 2 life.", "cost:life does:sacrifice trigger:upkeep"],
  ["Creature", "Sacrifice a land: ~ gets +2/-1 until end of turn.", "cost:sacrifice does:pump does:shrink"],
  ["Instant", "As an additional cost to cast this spell, sacrifice a creature.\nScry 2.", "cost:sacrifice does:scry"],
  ["Instant", "Each opponent sacrifices a creature.", "does:sacrifice"],
  ["Creature", "Whenever you sacrifice a creature, scry 1.", "does:scry trigger:sacrifice"],
  ["Artifact", "When ~ is put into a graveyard from the battlefield, scry 1.", "does:scry trigger:dies trigger:graveyard"],
  ["Creature", "Afterlife 1", "does:token trigger:dies trigger:graveyard"],
  ["Creature", "When ~ leaves the battlefield, scry 1.", "does:scry trigger:leaves"],
  ["Creature", "When ~ enters, if a creature died this turn, scry 1.", "does:scry trigger:enters"],
  ["Creature", "Whenever a Forest you control enters, scry 1.", "does:scry trigger:enters trigger:landfall"],
  ["Enchantment", "If a creature would die, exile it instead.", "does:exile replaces:dies replaces:graveyard"],
  ["Enchantment", "If you tap a permanent for mana, it produces twice as much of that mana instead.", "replaces:mana"],
  ["Enchantment", "Whenever a player taps a land for mana, that player adds {G}.", "does:mana trigger:mana"],
  ["Instant", "Return target creature to its owner's hand.", "does:bounce"],
  ["Instant", "Return target card from your graveyard to your hand.", "does:regrow"],
  ["Creature", "When ~ dies, return it to its owner's hand.", "does:regrow trigger:dies trigger:graveyard"],
  ["Instant", "Return target creature card from your graveyard to the battlefield.", "does:put-onto-battlefield does:reanimate"],
  ["Instant", "Exile target creature. Return it to the battlefield under its owner's control at the beginning of the next end step.", "does:blink does:exile"],
  ["Instant", "Exile all creatures. Return the exiled cards to the battlefield under their owner's control at the beginning of the next end step.", "does:blink does:exile"],
  ["Instant", "Exile target creature you own, then search your library for a basic land card. Put both cards onto the battlefield under your control, then shuffle.", "does:blink does:exile does:put-onto-battlefield does:search does:shuffle"],
  ["Instant", "Choose one —\n• Exile target creature.\n• Return target card from your graveyard to your hand.", "does:exile does:regrow"],
  ["Enchantment", 'Creatures you control have "{T}: Add {G}."', "cost:tap does:grant does:mana"],
  ["Enchantment", "Creature spells cost {1} more to cast.", "does:cost-more"],
  ["Creature", "Pay {E}{E}: Untap ~.", "cost:energy does:untap"],
])("%s: %s", (type, text, meanings) => {
  expect(factsOf(type, text)).toMatchObject({ supported: true, meanings: meanings.match(/\S+/g) ?? [] });
});

it("reads the lines of an unsupported card that are understood", () => {
  expect(factsOf("Creature", "When ~ enters, draw a card.\nDestroy the moon.")).toMatchObject({
    supported: false,
    meanings: ["does:draw", "trigger:enters"],
  });
});
