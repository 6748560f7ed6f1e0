import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 121.1. With `upTo` the actor first chooses how many. */
    draw: { count: Amount; upTo?: true };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`, and `object` with the card once there is one. */
    draws: { player: Filter; exceptFirstInDrawStep?: true; onlyFirstInDrawStep?: true };
    /** 121.2a: all that a player is told to draw at once. Fills `player` and `amount`. */
    drawsSeveral: { player: Filter; least: number };
  }
}

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** 614.6: how many cards the instruction kept under `name` had drawn, with those of any effect that replaced a draw. */
    cardsDrawn: { name: string };
  }
}
declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The last card that the actor drew this turn. */
    lastDrawn: NoFields;
  }
}
