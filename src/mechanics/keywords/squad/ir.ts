import type { NoFields } from "../../../ir/node.ts";

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    /** How often the cost of this very instance of a keyword was paid. */
    timesInstancePaid: NoFields;
  }
}
