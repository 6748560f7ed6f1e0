import type { Cost } from "../../../ir/cost.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.35c: the last step of a madness trigger, which lets other effects find a card that was not cast. */
    stillDiscarded: Record<never, never>;
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.35a */
    madness: { cost: Cost };
  }
}
