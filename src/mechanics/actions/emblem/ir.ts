import type { Ability } from "../../../ir/ability.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 114.2 */
    getEmblem: { abilities: readonly Ability[] };
  }
}
