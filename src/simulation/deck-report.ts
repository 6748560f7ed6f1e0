import type { CardSource } from "../cards/printed.ts";
import { compileCard, describeRefusal } from "../compile/compile.ts";
import type { Deck, DeckEntry } from "../decks/deck.ts";
import { deckFormatNamed } from "../decks/formats.ts";
import { checkLegality, type Legality } from "../decks/legality.ts";
import { type Curve, curveOf, unknownCards } from "../decks/summary.ts";
import { renumbered } from "../rules/renumber.ts";
import { meetsCompanionCondition } from "./companion.ts";

/** All that can be said of a list without playing it, as plain data. */
export interface DeckReport extends Deck {
  readonly unknown: readonly string[];
  readonly unsupported: readonly string[];
  /** For each unknown name, the cards that it may mean. */
  readonly suggestions: Readonly<Record<string, readonly string[]>>;
  /** For each unsupported card, what is not understood. */
  readonly reasons: Readonly<Record<string, string>>;
  readonly curve: Curve;
  readonly legality?: Legality;
}

/** Each known card that can't be played as it is written, with the reason. */
export function unsupportedCards(entries: readonly DeckEntry[], cards: CardSource): Map<string, string> {
  const reasons = new Map<string, string>();
  for (const { name } of entries) {
    const card = cards.find(name);
    const result = card && compileCard(card);
    if (result && !result.ok) reasons.set(name, result.refusals.map(describeRefusal).join("; "));
  }
  return reasons;
}

/** With `format`, such as "modern", it checks the list's legality too. */
export function reportDeck(deck: Deck, cards: CardSource, format?: string): DeckReport {
  const rules = format === undefined ? undefined : deckFormatNamed(format);
  const legality = rules && checkLegality(deck, rules, cards, meetsCompanionCondition(deck, cards, rules));
  const entries = [...deck.commander, ...deck.main, ...deck.sideboard, ...(deck.supplementary ?? [])];
  const unknown = unknownCards(entries, cards);
  const reasons = unsupportedCards(entries, cards);
  return {
    ...deck,
    unknown: unknown.map(({ name }) => name),
    unsupported: [...reasons.keys()],
    suggestions: Object.fromEntries(unknown.map(({ name, suggestions }) => [name, suggestions])),
    reasons: renumbered(Object.fromEntries(reasons), cards),
    curve: curveOf(deck, cards),
    ...(legality && { legality: renumbered(legality, cards) }),
  };
}
