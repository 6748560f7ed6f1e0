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
