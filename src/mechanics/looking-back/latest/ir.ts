import type { Pattern } from "../../../ir/pattern.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The object of the latest of this turn's events that fit. */
    latestOf: { event: Pattern };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How many such counters this spell or ability has put on those. */
    countersPutThisWay: { on: Selector; counter: string };
  }
}
