import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.6. `to` is where a countered spell goes in place of its owner's graveyard. */
    counter: { object: Selector; to?: "exile" | "hand" | "top" | "bottom" | "top or bottom" };
  }
}
