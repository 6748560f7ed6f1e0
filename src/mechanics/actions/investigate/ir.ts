import type { Amount } from "../../../ir/amount.ts";
import type { Described } from "../create/ir.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.16: so many times, one after another. */
    investigate: { count: Amount; clue: Described };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    investigate: true;
  }
}
