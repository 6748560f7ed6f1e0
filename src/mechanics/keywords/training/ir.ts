import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 702.149c. Fills `object`. */
    trains: { object: Filter };
  }
}
