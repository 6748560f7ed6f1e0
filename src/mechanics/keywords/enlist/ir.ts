import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/effect.ts" {
  interface EffectKinds {
    /** 702.154c: notes that the source has enlisted a creature in this combat. */
    noteEnlisting: NoFields;
  }
}

declare module "../../actions/keyword-action/ir.ts" {
  interface KeywordActions {
    enlist: true;
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    enlistedThisCombat: NoFields;
  }
}
