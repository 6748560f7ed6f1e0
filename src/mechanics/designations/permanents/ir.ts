import type { Condition } from "../../../ir/condition.ts";
import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";
import { SELF } from "../../../ir/selector.ts";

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

/** Each lasts until the permanent leaves the battlefield (701.60b, 702.112b, 719.3b, 701.64b). */
export type Designation = "suspected" | "renowned" | "solved" | "harnessed";

export const isDesignated = (designation: Designation): Condition => ({
  kind: "fits",
  subject: SELF,
  filter: { kind: "designated", designation },
});
