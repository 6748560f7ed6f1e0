import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    devour: { each: number | "as many"; food: Filter };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** 702.82b: how many of those that the source devoured fit, as they last were. */
    devoured: { filter: Filter };
  }
}
