import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    bolster: { amount: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    bolster: true;
  }
}
