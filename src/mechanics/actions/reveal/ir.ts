import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 701.20a. Fills `player` and `object`. */
    reveals: { player?: Filter; object: Filter };
  }
}
