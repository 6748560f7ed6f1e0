import type { Filter } from "../../../ir/filter.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.4. Its outcome is what was revealed or chosen. */
    behold: { quality: Filter; count: number };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    behold: true;
  }
}
