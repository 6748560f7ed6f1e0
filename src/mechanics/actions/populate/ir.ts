import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.36 */
    populate: NoFields;
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    populate: true;
  }
}
