import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.54 */
    ringTempts: NoFields;
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    ringBearer: NoFields;
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How often the Ring has tempted you this game. */
    temptations: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** With `bearer`, only if such a creature was chosen, and it fills `object`. */
    tempted: { player: Filter; bearer?: Filter };
  }
}
