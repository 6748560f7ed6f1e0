import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** Exiles graveyard cards by their mana values (701.59), or taps creatures by their power (702.194a). */
    payWithTotal: { as: "evidence" | "teamwork"; least: Amount };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    "collect evidence": true;
  }
}
