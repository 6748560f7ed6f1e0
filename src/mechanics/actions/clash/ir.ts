import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.30b. It counts as done if the actor wins. */
    clash: { opponent: Selector };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, and `amount` with 1 for a win and otherwise 0. */
    clashes: { player: Filter; wins?: true };
  }
}
