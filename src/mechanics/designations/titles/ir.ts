import type { Filter } from "../../../ir/filter.ts";
import type { RuleNumber } from "../../../rules/numbers.ts";

/** Designations that one player at a time has, and that combat damage takes away (725, 726). */
export type Title = "monarch" | "initiative";

export interface TitleFacts {
  readonly name: string;
  readonly verb: string;
  readonly plainVerb: string;
  /** The rule for taking it. */
  readonly takenBy: RuleNumber;
  /** The abilities that go with it, as its holder would read them, and their rule. */
  readonly text: string;
  readonly rule: RuleNumber;
  /** The player who has it can take it. */
  readonly canBeRetaken?: true;
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    takeTitle: { title: Title };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    titleHolder: { title: Title; asTurnBegan?: true };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`. */
    takesTitle: { title: Title; player: Filter };
  }
}
