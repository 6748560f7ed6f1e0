import type { Cost } from "../../../ir/cost.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** 702.30a: the source came under its controller's control since their last upkeep began. */
    echoIsDue: NoFields;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.30a: the source is sacrificed unless the cost is paid. */
    echo: { cost: Cost };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 118.9: its controller may pay this in place of those permanents' echo costs. */
    otherEchoCost: { of: Filter; cost: Cost };
  }
}
