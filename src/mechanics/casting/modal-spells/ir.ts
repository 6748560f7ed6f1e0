import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** 700.2 */
    modal: NoFields;
  }
}
declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** How many times a mode was chosen for a spell. */
    modesChosen: NoFields;
  }
}
