import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.47a */
    splice: { onto: Filter; cost: Cost };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The cards that were spliced onto these spells. */
    splicedOnto: { spells: Selector };
  }
}
