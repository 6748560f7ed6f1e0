import type { Amount } from "../../../ir/amount.ts";

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    exponential: { base: number; exponent: Amount };
  }
}
