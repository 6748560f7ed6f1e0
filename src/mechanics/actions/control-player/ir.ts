import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 723.1: the actor controls them during their next turn. With `extraTurn` they take another after that one. */
    controlPlayer: { player: Selector; extraTurn?: true };
    /** 723.2: likewise, but only during their next combat phase. */
    controlPlayerInCombat: { player: Selector };
  }
}
