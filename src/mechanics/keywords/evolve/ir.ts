import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    evolve: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    evolves: { object: Filter };
  }
}
