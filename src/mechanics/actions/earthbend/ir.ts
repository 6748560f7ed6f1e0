import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.66a */
    earthbend: { land: Selector; counters: Amount };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 701.66b. Fills `player`. */
    earthbends: { player: Filter };
  }
}
