import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** 702.167c: exiled to pay for the craft ability that put the source onto the battlefield. */
    craftMaterial: NoFields;
  }
}
