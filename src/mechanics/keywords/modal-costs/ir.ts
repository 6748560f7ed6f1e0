import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    entwine: true;
    escalate: true;
    spree: true;
    tiered: true;
    splice: true;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.120a */
    escalate: { cost: Cost };
    /** 702.47a */
    splice: { onto: Filter; cost: Cost };
  }
}
