import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.192a: the actor may cast a copy of the source, made in exile. */
    castParadigm: NoFields;
  }
}
