import type { Effect } from "../../../ir/effect.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.85a */
    cascade: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** 702.85b: followed before the last card may be cast, with the exiled cards recalled as "object". */
    asYouCascade: { effect: Effect };
  }
}
