import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    collectEvidence: { least: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    "collect evidence": true;
  }
}
