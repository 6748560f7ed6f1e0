import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** A cycling or typecycling ability on the stack (702.29f). */
    cyclingAbility: NoFields;
    /** A card in a hand whose cycling ability is being paid for. */
    beingCycled: NoFields;
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How many times these players have cycled such a card in the whole game. */
    cycledThisGame: { by: Selector; card: Filter };
  }
}
