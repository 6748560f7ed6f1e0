import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import type { Arrival } from "../../actions/move/ir.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.6. `to` is where a countered spell goes in place of its owner's graveyard. */
    counter: {
      object: Selector;
      to?: "exile" | "hand" | "top" | "bottom" | "top or bottom";
      /** One that fits goes onto the battlefield, under the control of the player who counters it. */
      taken?: Filter;
      /** It gets these where it goes. */
      counters?: Arrival["counters"];
    };
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** 113.7: the sources of those that are abilities. */
    sourceOfAbility: { of: Selector };
  }
}
