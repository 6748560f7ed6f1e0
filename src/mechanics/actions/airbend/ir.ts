import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.65 */
    airbend: { objects: Selector };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    airbend: true;
  }
}
