import type { PrintedCard } from "../../cards/printed.ts";
import { type Compilation, compileLocated } from "../../compile/compile.ts";
import type { Ability } from "../../ir/ability.ts";
import type { RuleNumber } from "../../rules/numbers.ts";
import { rulesOfCompiled } from "../applies/applies.ts";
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
  const compilation = compileLocated(card);
  return {
    supported: compilation.ok,
    rules: rulesOfCompiled(card, compilation).map(({ number }) => number),
    meanings: meaningsOf(abilitiesIn(compilation)),
  };
}

export function factsOfAll(cards: readonly PrintedCard[]): CardFacts[] {
  return cards.map(cardFacts);
}
