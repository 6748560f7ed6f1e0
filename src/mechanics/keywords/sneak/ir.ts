import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.190b: the arriving source enters tapped, and attacking what the creature returned for it was. */
    sneakIn: NoFields;
  }
}
