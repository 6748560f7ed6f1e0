import type { Filter } from "../../../ir/filter.ts";
import type { ManaCost } from "../../../ir/mana-cost.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Zone } from "../../../ir/terms.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.23. It is done if a library was searched. `either` is "and/or": not all the zones need be. */
    search: { of: Selector; zones: readonly Zone[]; objects: Selector; either?: true };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** A search of a library, or of the player's `own`. Fills `player`. */
    searches: { player: Filter; own?: true };
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 701.23f */
    searchTop: { count: number };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** Its mana cost is exactly this. */
    manaCost: { mana: ManaCost };
  }
}
