import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.57. Its outcome is the discovered card. */
    discover: { manaValue: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    discover: true;
  }
}
