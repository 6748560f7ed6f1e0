import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 702.134c. Fills `object` with the mentor, and `other`. */
    mentors: { object: Filter; other: Filter };
  }
}
