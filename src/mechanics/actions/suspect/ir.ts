import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    gainDesignation: { of: Selector; designation: Designation };
    loseDesignation: { of: Selector; designation: Designation };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    designated: { designation: Designation };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    gainsDesignation: { object: Filter; designation: Designation };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    suspect: true;
  }
}

/** 701.60b, 702.112b */
export type Designation = "suspected" | "renowned";
