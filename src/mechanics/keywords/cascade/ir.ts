import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    cascade: true;
    ripple: true;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.85a */
    cascade: NoFields;
    /** 701.57. Its outcome is the discovered card. */
    discover: { manaValue: Amount };
    /** 702.60a */
    ripple: { count: number };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, and `amount` with the value that was discovered for. */
    discovers: { player: Filter };
  }
}
