import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.25 */
    surveil: { count: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    surveil: true;
  }
}
