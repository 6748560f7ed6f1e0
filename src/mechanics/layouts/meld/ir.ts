import type { Filter } from "../../../ir/filter.ts";
import type { Arrival } from "../../actions/move/ir.ts";

declare module "../../../ir/card.ts" {
  interface Layouts {
    /** The card whose ability melds the pair. Its second face is their combined back face. */
    meld: true;
  }
}

declare module "../../../ir/condition.ts" {
  interface ConditionKinds {
    /** You own and control both the source and a permanent that fits. */
    hasMeldPair: { counterpart: Filter };
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 712.4a: exiles the pair that its ability's condition names, then melds them. */
    meld: { into: string; arrival?: Arrival };
  }
}
