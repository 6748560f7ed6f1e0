import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.15a */
    goad: { of: Selector };
    /** The effects that goad them now do so no longer. */
    endGoading: { of: Selector };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    goaded: NoFields;
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    goad: true;
  }
}
