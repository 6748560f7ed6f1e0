import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

/** What a player earns by what they control, and then keeps for the rest of the game. */
export type Standing = "the city's blessing" | "an enduring story";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.131b, 702.195a */
    earns: { standing: Standing };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.131a */
    ascend: NoFields;
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    hasStanding: { player: Selector; standing: Standing };
  }
}
