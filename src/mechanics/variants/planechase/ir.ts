declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** What does something only in a Planechase game (901), which no format of the engine is. */
    planar: { action: "planeswalk" | "chaos" | "roll" };
  }
}
