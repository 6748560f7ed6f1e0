import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

/** Designations that mean nothing in themselves, and last until the permanent leaves (719.3b, 701.64b). */
export type Marker = "solved" | "harnessed";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    hasMarker: { marker: Marker };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    giveMarker: { objects: Selector; marker: Marker };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    getsMarker: { object: Filter; marker: Marker };
  }
}
