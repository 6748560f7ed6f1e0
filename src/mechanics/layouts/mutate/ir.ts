import type { Characteristics } from "../../../ir/card.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 702.140d. Fills `object`. */
    mutates: { object: Filter };
  }
}

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    mutations: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface ModificationKinds {
    /** 730.2a: a merge, as it applies after the copy effects that the permanent had already. */
    mergeWith: { values: Characteristics; over: boolean };
  }
}
