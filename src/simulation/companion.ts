import type { CardSource } from "../cards/printed.ts";
import { compileCard } from "../compile/compile.ts";
import type { Deck } from "../decks/deck.ts";
import type { DeckFormat } from "../decks/formats.ts";
import { ASSUMING_AGENT } from "../engine/game.ts";
import { addCard, emptyGame } from "../engine/state/setup.ts";
import { RULEBOOK } from "../game/rulebook.ts";
import type { CompiledCard } from "../ir/card.ts";
import { deckQualifies } from "../mechanics/keywords/companion/rules.ts";

/** 702.139a: whether the deck fulfils its companion's condition. Undefined without one, or if a card is unknown or unsupported. */
export function meetsCompanionCondition(deck: Deck, cards: CardSource, { size }: DeckFormat): boolean | undefined {
  const compiled = (name: string | undefined): CompiledCard | undefined => {
    const printed = name === undefined ? undefined : cards.find(name);
    const result = printed && compileCard(printed);
    return result?.ok ? result.card : undefined;
  };
  const companion = compiled(deck.companion);
  if (!companion) return undefined;
  const game = emptyGame(RULEBOOK, {
    format: "duel",
    players: ["A", "B"],
    seed: 0,
    agent: ASSUMING_AGENT,
    explain: false,
  });
  for (const { name, count } of [...deck.commander, ...deck.main]) {
    const card = compiled(name);
    if (!card) return undefined;
    for (let copy = 0; copy < count; copy++) addCard(game, card, 0, "library");
  }
  return deckQualifies(game, 0, addCard(game, companion, 0, "outside"), size);
}
