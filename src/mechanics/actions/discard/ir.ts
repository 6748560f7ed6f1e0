import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.9 */
    discard: { objects: Selector };
    /** 701.17 */
    mill: { count: Amount };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** All that a player is about to mill at once. Fills `player` and `amount`. */
    mills: { player: Filter };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** A card that is being discarded by an effect, and not as a cost. */
    discardedByEffect: NoFields;
  }
}
