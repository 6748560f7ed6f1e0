import type { Amount } from "../../../ir/amount.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.66a */
    earthbend: { land: Selector; counters: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    earthbend: true;
  }
}
