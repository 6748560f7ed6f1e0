import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    proliferate: NoFields;
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    proliferate: true;
  }
}
