import type { Filter } from "../../../ir/filter.ts";
import type { Selector } from "../../../ir/selector.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    gainReputation: { of: Selector; reputation: Reputation };
    loseReputation: { of: Selector; reputation: Reputation };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    reputed: { reputation: Reputation };
  }
}

declare module "../../../ir/pattern.ts" {
  interface PatternKinds {
    /** Fills `object`. */
    gainsReputation: { object: Filter; reputation: Reputation };
  }
}

declare module "../keyword-action/ir.ts" {
  interface KeywordActions {
    suspect: true;
  }
}

/** 701.60b, 702.112b */
export type Reputation = "suspected" | "renowned";
