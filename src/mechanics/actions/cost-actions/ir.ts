import type { Amount } from "../../../ir/amount.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.4. Its outcome is what was revealed or chosen. */
    behold: { quality: Filter; count: number };
    /** Exiles graveyard cards by their mana values (701.59), or taps creatures by their power (702.194a). */
    payWithTotal: { as: "evidence" | "teamwork"; least: Amount };
    /** 701.61 */
    forage: NoFields;
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    behold: true;
    "collect evidence": true;
    forage: true;
  }
}
