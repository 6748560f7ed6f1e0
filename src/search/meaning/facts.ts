import type { PrintedCard } from "../../cards/printed.ts";
import { compileCard } from "../../compile/compile.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { rulesThatApply } from "../applies/applies.ts";
import type { Meaning } from "./vocabulary.ts";

/** What search knows of a card beyond its printed fields. */
export interface CardFacts {
  readonly supported: boolean;
  /** The rules on its page, by their numbers in the pinned edition. */
  readonly rules: readonly RuleNumber[];
  readonly meanings: readonly Meaning[];
}

export function cardFacts(card: PrintedCard): CardFacts {
  return { supported: compileCard(card).ok, rules: rulesThatApply(card).map(({ number }) => number), meanings: [] };
}

export function factsOfAll(cards: readonly PrintedCard[]): CardFacts[] {
  // A card's IR is kept for as long as the card is, so each is compiled as a copy that is soon dropped.
  return cards.map((card) => cardFacts({ ...card }));
}
