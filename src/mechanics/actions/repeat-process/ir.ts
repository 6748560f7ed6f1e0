import type { Effect } from "../../../ir/effect.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { CardType } from "../../../ir/terms.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** "Repeat this process for an enchantment": the instructions are followed once for each type, in order. */
    forEachType: { types: readonly CardType[]; effect: Effect };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** Of the type whose turn it is in a `forEachType`. */
    currentType: NoFields;
  }
}
