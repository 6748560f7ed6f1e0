import type { Cost } from "../../../ir/cost.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The actor pays as often as they like. It is done if they pay at all, and its outcome's amount is how often. */
    payRepeatedly: { cost: Cost; most?: number };
  }
}
