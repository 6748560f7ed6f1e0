import type { Cost } from "../../../ir/cost.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.35c: the last step of a madness trigger, which lets other effects find a card that was not cast. */
    stillDiscarded: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.35a */
    madness: { cost: Cost };
  }
}
