import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.29 */
    fateseal: { count: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    fateseal: true;
  }
}
