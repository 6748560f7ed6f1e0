import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The actor calls each player one or the other. They are kept under "friend" and "foe". */
    friendOrFoe: NoFields;
  }
}
