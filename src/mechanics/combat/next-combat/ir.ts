import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 508.1d: a requirement for the next combat phase to begin in a turn of whoever controls it then. */
    attackInNextCombat: { of: Selector };
  }
}
