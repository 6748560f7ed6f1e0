import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** 716.2b, 716.2d */
    classLevel: NoFields;
  }
}

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** The source's level becomes this. */
    gainLevel: { level: number };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    becomesLevel: { object: Filter; level: number };
  }
}
