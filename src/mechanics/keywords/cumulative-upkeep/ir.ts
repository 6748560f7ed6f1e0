import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.24a: the source is sacrificed unless the cost is paid once for each of its age counters. */
    cumulativeUpkeep: { cost: Cost };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** The source's cumulative upkeep. Fills `player`. */
    upkeepUnpaid: NoFields;
    /** The source's cost of that keyword. */
    upkeepPaid: { keyword: "cumulative upkeep" | "echo"; player?: Filter };
  }
}
