import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.65a: exchanges the source with an Aura card in the actor's hand. */
    swapAura: NoFields;
  }
}
