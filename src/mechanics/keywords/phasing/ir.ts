import type { Duration } from "../../../ir/duration.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.26c: those of them that are phased out. */
    phaseIn: { objects: Selector };
    /** 702.26b. With `until`, they phase in when that ends, and not before (610.4). */
    phaseOut: { objects: Selector; until?: Duration; returnsTapped?: true };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    phases: { way: "in" | "out"; object: Filter };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** The source has had it phase out until something happens, now or earlier. */
    phasedOutBySource: NoFields;
  }
}
