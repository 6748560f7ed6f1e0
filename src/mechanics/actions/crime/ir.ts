import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** 700.13. Fills `player`. */
    commitsCrime: { player: Filter };
    /** 700.14. Fills `player`. */
    expends: { player: Filter; amount: number };
  }
}
