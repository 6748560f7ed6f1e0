import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It was tapped this turn as a cost of an ability of one of those. */
    tappedToPay: { source: Selector };
  }
}
