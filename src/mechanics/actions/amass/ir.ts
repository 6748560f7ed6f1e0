import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.47. Its outcome is the Army. */
    amass: { subtype: string; count: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    amass: true;
  }
}
