import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 727. The cards of `leaving` stay in exile (727.5). */
    restartGame: { leaving: Selector };
  }
}
