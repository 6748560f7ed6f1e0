import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** 702.179f */
    speed: NoFields;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    increaseSpeed: { by: number };
  }
}

/** 702.179e */
export const MAX_SPEED = 4;
