import type { PrintedCard } from "../../cards/printed.ts";
import { type Compilation, compileCard } from "../../compile/compile.ts";
import type { Ability } from "../../ir/ability.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { rulesThatApply } from "../applies/applies.ts";
import { meaningsOf } from "./meanings.ts";
import type { Meaning } from "./vocabulary.ts";

/** What search knows of a card beyond its printed fields. */
export interface CardFacts {
  readonly supported: boolean;
  /** The rules on its page, by their numbers in the pinned edition. */
  readonly rules: readonly RuleNumber[];
  readonly meanings: readonly Meaning[];
}

/** Of an unsupported card, those of the lines that are understood. */
export function abilitiesIn(compilation: Compilation): Ability[] {
  if (!compilation.ok) return compilation.lines.flatMap(({ abilities }) => abilities);
  return compilation.card.faces.flatMap(({ abilities }) => abilities);
}

export function cardFacts(card: PrintedCard): CardFacts {
  const compilation = compileCard(card);
  return {
    supported: compilation.ok,
    rules: rulesThatApply(card).map(({ number }) => number),
    meanings: meaningsOf(abilitiesIn(compilation)),
  };
}

export function factsOfAll(cards: readonly PrintedCard[]): CardFacts[] {
  // A card's IR is kept for as long as the card is, so each is compiled as a copy that is soon dropped.
  return cards.map((card) => cardFacts({ ...card }));
}
