import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** A cycling or typecycling ability on the stack (702.29f). */
    cyclingAbility: NoFields;
  }
}
