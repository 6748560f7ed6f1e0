import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.27. To convert is the same action (701.28a). */
    transform: { objects: Selector };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** `into` is tested just afterwards (701.27e). Fills `object`. */
    transforms: { object: Filter; into?: Filter };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** 701.27g */
    transformed: NoFields;
    doubleFaced: NoFields;
  }
}
