import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    monstrosity: { amount: Amount };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    monstrous: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`, `player` and `amount`. */
    becomesMonstrous: { object: Filter };
  }
}
