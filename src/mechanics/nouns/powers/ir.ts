export {};

declare module "../../../ir/amount.ts" {
  interface AmountKinds {
    exponential: { base: number; exponent: Amount };
  }
}
