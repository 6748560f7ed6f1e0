import type { NoFields } from "../../../ir/node.ts";
import "../../../ir/filter.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It was tapped or exiled in place of mana to pay for the source (702.51c). */
    helpedPay: NoFields;
  }
}

declare module "../../../ir/selector.ts" {
  interface SelectorKinds {
    /** The creatures that convoked the source, even those that have left. */
    convokers: NoFields;
  }
}
