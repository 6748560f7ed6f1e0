import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.95c: pairs the source with another creature. */
    pair: { with: Selector };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    pairedWith: { partner: Filter };
  }
}
