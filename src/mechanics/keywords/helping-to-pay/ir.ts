import "../../../ir/mana.ts";

declare module "../../../ir/ability.ts" {
  interface Keywords {
    assist: true;
    convoke: true;
    delve: true;
    improvise: true;
  }
}

declare module "../../../ir/filter.ts" {
  interface FilterKinds {
    /** It was tapped or exiled in place of mana to pay for the source (702.51c). */
    helpedPay: Record<never, never>;
  }
}
