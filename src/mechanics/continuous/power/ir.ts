import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/amount.ts" {
  /** 208.4b */
  interface MeasureKinds {
    basePower: NoFields;
    baseToughness: NoFields;
  }
}
