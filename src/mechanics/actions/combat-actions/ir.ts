import type { Filter } from "../../../ir/filter.ts";
import type { NoFields } from "../../../ir/node.ts";
import type { Selector } from "../../../ir/selector.ts";

/** 701.60b, 702.112b */
export type Reputation = "suspected" | "renowned";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 701.15a */
    goad: { of: Selector };
    /** 701.35a */
    detain: { of: Selector };
    /** 701.43a */
    exert: { of: Selector };
    gainReputation: { of: Selector; reputation: Reputation };
    loseReputation: { of: Selector; reputation: Reputation };
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    goaded: NoFields;
    reputed: { reputation: Reputation };
    /** 302.6: its controller has controlled it continuously since their most recent turn began. */
    settledIn: NoFields;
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
    goad: true;
    detain: true;
    exert: true;
    suspect: true;
  }
}
