import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    timeTravel: NoFields;
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    "time travel": true;
  }
}
