import type { Arrival } from "../move/ir.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.36 */
    populate: { arrival?: Arrival };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    populate: true;
  }
}
