import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.8 */
    destroy: { objects: Selector };
    /** 701.21 */
    sacrifice: { objects: Selector };
  }
}
