import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** What does something only in a Planechase game (901), which no format of the engine is. */
    planar: { action: "planeswalk" | "chaos" | "roll" | "arrange" };
  }
}

declare module "../../../ir/static.ts" {
  interface StaticKinds {
    /** It replaces planeswalking or a roll of the planar die, neither of which happens outside Planechase. */
    planarReplacement: NoFields;
  }
}
