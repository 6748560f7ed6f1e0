import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 115.7d */
    chooseNewTargets: { object: Selector };
    /** 115.7a, 115.7b: one target is changed to another that is legal, and that fits `to`. */
    changeTarget: { object: Selector; to?: Filter };
  }
}
