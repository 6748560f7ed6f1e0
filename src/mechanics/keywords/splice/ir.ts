import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.47a */
    splice: { onto: Filter; cost: Cost };
  }
}
