import type { Amount } from "../../../ir/amount.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.50 */
    connive: { subject: Selector; count: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    connive: true;
  }
}
