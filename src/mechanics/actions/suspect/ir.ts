import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.60a */
    suspect: { of: Selector };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    suspect: true;
  }
}
