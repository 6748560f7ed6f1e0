import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** They are removed from combat, and what only they have blocked in this combat becomes unblocked (509.1h). */
    removeBlocker: { of: Selector };
  }
}
