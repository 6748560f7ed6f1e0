import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 104.2b */
    winGame: NoFields;
    /** 104.3e */
    loseGame: NoFields;
    /** 104.4c */
    drawGame: NoFields;
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `player`. */
    winsGame: { player: Filter };
    /** Fills `player`. */
    losesGame: { player: Filter; forLackOfLife?: true };
  }
}
