import type { Amount } from "../../../ir/amount.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    endure: { permanents: Selector; amount: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    endure: true;
  }
}
