import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.165a: unless it is the source, it gains the abilities that are printed below this one. */
    backUp: { creature: Selector };
  }
}
