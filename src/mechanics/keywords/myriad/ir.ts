import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The tokens of 702.116a, which all enter at once. */
    createMyriad: NoFields;
  }
}
