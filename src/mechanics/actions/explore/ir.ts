import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.44 */
    explore: { subject: Selector };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    explore: true;
  }
}
