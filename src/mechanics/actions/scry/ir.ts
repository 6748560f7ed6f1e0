import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.22 */
    scry: { count: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    scry: true;
  }
}
