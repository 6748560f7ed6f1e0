import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** 601.2: a spell whose casting has begun and is not complete. */
    beingCast: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 702.33d: once for each time that a spell is kicked. Fills `player` and `object`. */
    kicks: { player: Filter; spell: Filter };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** What was discarded to pay for the source, or for the spell that it was. */
    discardedAsCast: NoFields;
  }
}
