import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    amplify: true;
    backup: true;
    bloodthirst: true;
    devour: true;
    evolve: true;
    fabricate: true;
    graft: true;
    modular: true;
    outlast: true;
    ravenous: true;
    reinforce: true;
    riot: true;
    scavenge: true;
    sunburst: true;
    tribute: true;
    unleash: true;
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** `each` counters for each card revealed (702.38a) or permanent sacrificed (702.82a). */
    amplify: { each: number };
    devour: { each: number | "as many"; food: Filter };
    riot: NoFields;
    /** 702.44a */
    sunburst: { amount: Amount };
    tribute: { amount: number };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    evolve: NoFields;
    /** 702.165a: unless it is the source, it gains the abilities that are printed below this one. */
    backUp: { creature: Selector };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** 702.82b: how many of those that the source devoured fit, as they last were. */
    devoured: { filter: Filter };
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    tributePaid: NoFields;
  }
}
