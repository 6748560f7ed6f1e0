import "../../../ir/effect.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.60a */
    ripple: { count: number };
  }
}
