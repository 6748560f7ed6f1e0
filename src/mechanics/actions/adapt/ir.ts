import type { Amount } from "../../../ir/amount.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    adapt: { amount: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    adapt: true;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** The next time that it adapts, its +1/+1 counters do not count. */
    adaptsAnyway: { affected: Selector };
  }
}
