import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    evolve: NoFields;
  }
}
