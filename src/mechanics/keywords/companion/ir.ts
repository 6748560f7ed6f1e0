import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.139a: each card of the starting deck that fits `each` must fit `must`, or the deck must be so large. */
    companion:
      | { each: Filter; must: Filter }
      | { each: Filter; together: "share a card type" | "differ in name" }
      | { cardsOverMinimum: number };
  }
}
