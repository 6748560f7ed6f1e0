import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    tappedForTeamwork: { object: Filter };
  }
}
