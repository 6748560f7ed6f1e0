import type { Condition } from "../../../ir/condition.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The actor opens, and the players raise in turn order until nobody does. Its outcome is the high bidder and their bid. */
    auction: { opening: number | "any"; for?: Selector /** Who bids, if not every player. */; among?: Selector };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** Of the auction that `made` speaks of. */
    highBidder: { made: Condition };
  }
}
