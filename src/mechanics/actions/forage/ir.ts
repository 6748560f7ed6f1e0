import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.61 */
    forage: NoFields;
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    forage: true;
  }
}
