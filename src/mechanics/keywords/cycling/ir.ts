import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    cycling: true;
    transmute: true;
    transfigure: true;
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** A cycling or typecycling ability on the stack (702.29f). */
    cyclingAbility: NoFields;
  }
}
