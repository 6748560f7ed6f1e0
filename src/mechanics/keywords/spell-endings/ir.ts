import type { NoFields } from "../../../ir/node.ts";
import "../../../ir/ability.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    paradigm: true;
    rebound: true;
    cipher: true;
    epic: true;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.192a: the actor may cast a copy of the source, made in exile. */
    castParadigm: NoFields;
  }
}

declare module "../../../ir/static.ts" {
  interface ReplacementKinds {
    /** 702.27a */
    buyback: NoFields;
    /** 702.88a */
    rebound: NoFields;
  }
}
