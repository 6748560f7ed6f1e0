import type { Amount, Measure } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.20a */
    reveal: { objects: Selector };
    /** 701.20e */
    look: { objects: Selector };
    /** Goes through a library from its top, until all of `found` are reached or it runs out. */
    dig: { found: Selector; verb: "reveal" | "exile" };
    /** 701.24a. By default the actor's library. */
    shuffle: { of?: Selector };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The topmost cards of a library that fit. */
    firstInLibrary: { player: Selector; filter: Filter; count: Amount };
    bottomOfLibrary: { player: Selector; count: Amount };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    shuffles: { player: Filter /** A spell or ability that the player controls has them do it. */; byOwnEffect?: true };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** These cards are shown to all players, or may be looked at by the ability's controller, at any time (401.5). */
    visible: { cards: Selector; to: "all" | "you" };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How many cards from the top of a library it takes to reach this total, or all of them if they fall short. */
    cardsToTotal: { player: Selector; measure: Measure; total: Amount };
  }
}
