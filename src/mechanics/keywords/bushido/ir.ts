import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/amount.ts" {
  interface MeasureKinds {
    /** The total of the numbers of its instances of bushido. */
    bushido: NoFields;
  }
}
